package centerpiece.tabletop.state;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether the party's tokens lift the fog, and how far they see.
 *
 * @param feet null for as far as the walls allow
 * @param tokenFeet by token id, the ranges that replace the scene's
 */
public record Sight(boolean on, @Nullable Integer feet, Map<String, Integer> tokenFeet) implements Piecewise {
    public static final Sight OFF = new Sight(false, null, Map.of());
}
