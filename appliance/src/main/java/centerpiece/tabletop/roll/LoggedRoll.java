package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.game.Require;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/**
 * A line of the DM's log: a roll, or without one, words.
 *
 * @param who null for the DM
 * @param real true if the roll was of real dice
 */
public record LoggedRoll(
        String id,
        long number,
        @Nullable String who,
        @Nullable Roll roll,
        boolean shown,
        @Nullable Boolean real,
        @Nullable String text) {
    public static final int MAX = 200;
    public static final int MAX_TEXT = 500;

    public static final StoredKind<LoggedRoll> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "roll", LoggedRoll.class)
            .identifiedBy(LoggedRoll::id)
            .checkedBy((line, place) -> {
                Roll roll = line.roll;
                Require.between("A roll's dice", roll == null ? 0 : roll.dice().size(), 0, 2000);
                Require.atMost(
                        "A roll's words",
                        line.who + line.text + (roll == null ? "" : roll.formula() + roll.label()),
                        2000);
            })
            .atMost(MAX, "rolls");
}
