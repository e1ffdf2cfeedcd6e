package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.StoredKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A line of the DM's log: a roll, a fact, or the text of a whisper.
 *
 * @param who null for the DM
 * @param real true if the roll was of real dice
 * @param unread true for a whisper that the DM has yet to put away. It never makes way for newer lines.
 */
public record LoggedRoll(
        String id,
        long number,
        @Nullable String who,
        @Nullable Roll roll,
        boolean shown,
        @Nullable Boolean real,
        @Nullable String text,
        @Nullable Boolean unread,
        @Nullable Fact fact) {
    public static final int MAX = 200;
    public static final int MAX_TEXT = 500;
    public static final int MAX_UNREAD_EACH = 20;
    private static final int MAX_UNREAD = 400;

    public static final StoredKind<LoggedRoll> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "roll", LoggedRoll.class)
            .identifiedBy(LoggedRoll::id)
            .checkedBy((line, place) -> {
                Roll roll = line.roll;
                Require.between("A roll's dice", roll == null ? 0 : roll.dice().size(), 0, 2000);
                Require.atMost(
                        "A roll's words",
                        line.who + line.worded().text + (roll == null ? "" : roll.formula() + roll.label()),
                        2000);
            })
            .limited(new StoredKind.Limit<>(
                    false, MAX, (line, scene) -> line.waits() ? 0 : 1, Words.of("The limit is {0} rolls.", MAX)))
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_UNREAD,
                    (line, scene) -> line.waits() ? 1 : 0,
                    Words.of("The DM has too many whispers to read.")));

    /** With its fact in English, as its text. */
    LoggedRoll worded() {
        return fact == null
                ? this
                : new LoggedRoll(
                        id, number, who, roll, shown, real, fact.words().english(), unread, fact);
    }

    public boolean waits() {
        return Objects.equals(unread, true);
    }
}
