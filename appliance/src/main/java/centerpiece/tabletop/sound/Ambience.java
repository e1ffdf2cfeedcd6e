package centerpiece.tabletop.sound;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/**
 * The ids of the sounds that loop while a scene is live.
 *
 * @param battle takes the place of {@code sound} while characters are in a fight there
 */
public record Ambience(@Nullable String sound, @Nullable String battle) implements MergedByField {
    public static final StoredKind<Ambience> KIND = StoredKind.one(
                    StoredKind.Home.SCENE, "ambience", Ambience.class, new Ambience(null, null))
            .checkedBy((ambience, place) -> {
                Require.atMost("A scene's ambience", requireNonNullElse(ambience.sound, ""), 90);
                Require.atMost("A scene's battle music", requireNonNullElse(ambience.battle, ""), 90);
            });
}
