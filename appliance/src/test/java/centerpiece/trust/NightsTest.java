package centerpiece.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Games;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The long form is {@code -Dnights=10000}. A failure names its seed, which {@code -Dseed=N -Dnights=1} replays. */
class NightsTest {
    private static final int NIGHTS = Integer.getInteger("nights", 120);
    private static final int FIRST_SEED = Integer.getInteger("seed", 1);

    private final Set<String> accepted = new TreeSet<>();

    /** A game that throws on an event or in a view is only logged, so the log is watched too. */
    private void play(int nights, double hostility) {
        PrintStream err = System.err;
        var log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            for (int seed = FIRST_SEED; seed < FIRST_SEED + nights; seed++) {
                try {
                    new SimulatedNight(seed, hostility, accepted).play();
                    assertThat(log.toString(UTF_8)).doesNotContain("ERROR");
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError("Seed " + seed + " failed. " + log.toString(UTF_8), e);
                }
            }
        } finally {
            System.setErr(err);
        }
    }

    @Test
    void everyScreenEndsUpToDateAndEveryCommandAppliesOnce() {
        play(NIGHTS, 0);
        var party = new Party(new SplittableRandom(1));
        List<String> all = Games.ALL.stream()
                .map(setup -> setup.game().name())
                .flatMap(game -> party.actions(game).stream())
                .toList();
        List<String> neverTaken = Copies.minus(all, accepted::contains);
        System.out.println(
                NIGHTS + " nights. Of " + all.size() + " game commands, these were never taken: " + neverTaken);
        if (NIGHTS >= 100) {
            assertThat(neverTaken).as("random play must reach every rule").isEmpty();
        }
    }

    @Test
    void hostileValuesAreRefusedAndBreakNothing() {
        play(Math.max(1, NIGHTS / 2), 0.15);
    }

    @Property(tries = 500, seed = "11")
    void aGarbledMessageIsRefusedOrTaken(@ForAll long seed, @ForAll String noise) {
        var chance = new SplittableRandom(seed);
        var table = new TestTable();
        TestScreen dm = table.dm();
        var action =
                RandomMessages.pick(chance, List.copyOf(table.actions().all().entrySet()));
        String text = new RandomMessages(chance, List.of(dm))
                .message(action.getKey(), action.getValue())
                .toString();
        int cut = chance.nextInt(text.length());
        dm.sendText(text.substring(0, cut) + noise + text.substring(chance.nextInt(cut, text.length())));
        assertThat(dm.complaints)
                .noneMatch(reply -> reply.refusal() == Refusal.Reason.FAULT
                        || reply.message().length() > 300);
        dm.ok(new LobbyCommand.DismissNotice());
    }
}
