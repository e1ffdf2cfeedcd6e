package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.game.Require;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/** A line of the DM's log. {@code who} is null for the DM. */
public record LoggedRoll(String id, long number, @Nullable String who, Roll roll, boolean shown) {
    public static final int MAX = 200;

    public static final StoredKind<LoggedRoll> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "roll", LoggedRoll.class)
            .identifiedBy(LoggedRoll::id)
            .checkedBy((line, place) -> {
                Require.between("A roll's dice", line.roll.dice().size(), 0, 2000);
                Require.atMost("A roll's words", line.who + line.roll.formula() + line.roll.label(), 2000);
            })
            .atMost(MAX, "rolls");
}
