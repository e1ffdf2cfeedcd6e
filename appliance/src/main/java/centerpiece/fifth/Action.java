package centerpiece.fifth;

import centerpiece.game.Checked;
import centerpiece.game.Require;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A trait, action or spell of a creature.
 *
 * @param effects what can be rolled of it, which may be nothing
 * @param spell the reference's id of the spell that it casts
 */
@RecordBuilder
public record Action(
        String name,
        Timing timing,
        String text,
        List<ActionEffect> effects,
        @Nullable Uses uses,
        @Nullable String spell,
        boolean concentration)
        implements Checked, ActionBuilder.With {
    public static final int MAX_NAME = 80;
    public static final int MAX_TEXT = 4000;

    public enum Timing {
        TRAIT,
        ACTION,
        BONUS,
        REACTION,
        LEGENDARY
    }

    @Override
    public void check() {
        Require.line("An action's name", name, MAX_NAME);
        Require.atMost(Words.of("The text of {0}", name), text, MAX_TEXT);
        Require.between(Words.of("The number of rolls of {0}", name), effects.size(), 0, 12);
        effects.forEach(ActionEffect::check);
        if (uses != null) {
            Require.between(
                    Words.of("The uses of {0}", name), uses.count(), 1, uses.per() == Uses.Per.RECHARGE ? 6 : 99);
        }
        if (spell != null) {
            Require.line("A spell's id", spell, MAX_NAME);
        }
    }
}
