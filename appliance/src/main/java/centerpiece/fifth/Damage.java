package centerpiece.fifth;

import centerpiece.dice.Formula;
import centerpiece.game.Checked;
import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * @param dice a formula such as {@code 2d6+5}, or a plain number
 * @param type null for healing, and for damage of no stated type
 */
public record Damage(String dice, @Nullable DamageType type) implements Checked {
    /** A plain number is no formula, but a rat's bite is one. */
    @JsonIgnore
    public boolean isFlat() {
        return dice.matches("\\d{1,4}");
    }

    @Override
    public void check() {
        if (!isFlat()) {
            Formula.parse(dice);
        }
    }
}
