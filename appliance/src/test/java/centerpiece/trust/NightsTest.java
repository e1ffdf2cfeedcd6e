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
    private static final int NIGHTS = Integer.getInteger("nights", 30);
    private static final int FIRST_SEED = Integer.getInteger("seed", 1);

    private final Set<String> accepted = new TreeSet<>();
    private boolean fights;

    /** A game that throws on an event or in a view is only logged, so the log is watched too. */
    private void play(int firstSeed, int nights, double hostility, List<String> overdue) {
        PrintStream err = System.err;
        var log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            for (int seed = firstSeed; seed < firstSeed + nights; seed++) {
                try {
                    var night = new SimulatedNight(seed, hostility, accepted);
                    night.overdue = overdue;
                    night.fight = fights;
                    night.play();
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
        play(FIRST_SEED, NIGHTS, 0, List.of());
        fights = true;
        play(FIRST_SEED, NIGHTS / 4, 0, List.of());
        fights = false;
        var party = new Party(new SplittableRandom(1));
        List<String> all = Games.ALL.stream()
                .map(setup -> setup.game().name())
                .flatMap(game -> party.actions(game).stream())
                .toList();
        if (NIGHTS >= 30) {

            for (int seed = -1; seed > -40 && !accepted.containsAll(all); seed--) {

                play(seed, 1, 0, Copies.minus(all, accepted::contains));
            }
            assertThat(Copies.minus(all, accepted::contains))
                    .as("random play must reach every rule")
                    .isEmpty();
        }
    }

    @Test
    void hostileValuesAreRefusedAndBreakNothing() {
        play(FIRST_SEED, Math.max(1, NIGHTS / 2), 0.15, List.of());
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
