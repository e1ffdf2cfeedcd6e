package centerpiece.fifth;

import centerpiece.game.Words;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** A modifier that bears on a roll, with the name that the DM sees it by. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Term(
        Words name,
        Modifier.Stat on,
        Modifier.Op op,
        @Nullable String amount,
        @Nullable DamageType type) {

    public static Term of(Words name, Modifier.Stat on, Modifier.Op op) {
        return new Term(name, on, op, null, null);
    }

    /** Such as "+1d4" or "-2". */
    public String signed() {
        return amount == null ? "" : amount.matches("[+-].*") ? amount : "+" + amount;
    }

    public int number() {
        return amount == null ? 0 : Integer.parseInt(amount);
    }
}
