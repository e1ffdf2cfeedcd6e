package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Require;
import centerpiece.game.Words;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A trait, action or spell of a creature.
 *
 * @param effects what can be rolled of it, which may be nothing
 * @param spell the reference's id of the spell that it casts
 * @param trait what it does at all times, with nobody using it
 * @param leftToDm what the box does not do of it
 */
@RecordBuilder
public record Action(
        String name,
        Timing timing,
        String text,
        List<ActionEffect> effects,
        @Nullable Uses uses,
        @Nullable String spell,
        boolean concentration,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Trait trait,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String leftToDm)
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
        Optional.ofNullable(trait).ifPresent(Trait::check);
        Require.atMost("What is left to the DM", requireNonNullElse(leftToDm, ""), MAX_TEXT);
        if (uses != null) {
            Require.between(
                    Words.of("The uses of {0}", name), uses.count(), 1, uses.per() == Uses.Per.RECHARGE ? 6 : 99);
        }
        if (uses != null && uses.pool() != null) {
            Require.line("A counter's name", uses.pool(), MAX_NAME);
        }
        if (spell != null) {
            Require.line("A spell's id", spell, MAX_NAME);
        }
    }
}
