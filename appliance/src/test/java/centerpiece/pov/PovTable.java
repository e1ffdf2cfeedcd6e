package centerpiece.pov;

import centerpiece.pov.PovCommand.*;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** A table with POV on it, where every target is the one that the test has set. */
final class PovTable {
    int target = 30;
    final TestTable table = new TestTable(new RandomGenerator() {
        private final RandomGenerator rest = new SplittableRandom(3);

        @Override
        public long nextLong() {
            return rest.nextLong();
        }

        @Override
        public int nextInt(int origin, int bound) {
            return origin == 1 && bound == Dial.LAST_NOTCH ? target : rest.nextInt(origin, bound);
        }
    });
    final TestScreen panel = table.panel();
    final List<TestScreen> phones = new ArrayList<>();

    PovTable(String... names) {
        panel.ok(new LobbyCommand.SwitchGame("pov"));
        Arrays.stream(names).forEach(name -> phones.add(table.phone(name)));
    }

    PovTable start(PovMode mode) {
        panel.ok(new SetPovMode(mode));
        panel.ok(new StartPov(false));
        return this;
    }

    String round() {
        return ofRound("id");
    }

    String ofRound(String field) {
        return panel.at("pov-round").path(field).stringValue(null);
    }

    /** The owner's phone, or the panel for an owner without one. */
    TestScreen owner() {
        return phones.stream()
                .filter(phone -> ofRound("owner").equals(phone.seat()))
                .findFirst()
                .orElse(panel);
    }

    List<Integer> scores() {
        return panel.at("pov-match")
                .path("scores")
                .valueStream()
                .map(JsonNode::intValue)
                .toList();
    }

    int needle() {
        return panel.at("pov-needle").path("notch").intValue();
    }

    void clue() {
        owner().ok(new ChooseCard(round(), 0));
        owner().ok(new GiveClue(round(), "Soup"));
    }

    /** Guesses this far right of the target, and the other team calls rightly or wrongly. */
    void guess(int off, boolean calledRight) {
        panel.ok(new SeatNeedle(round(), target + off));
        panel.ok(new LockNeedle(round()));
        if (ofRound("stage").equals("CALL")) {
            panel.ok(new CallEnd(round(), calledRight ? Dial.End.LEFT : Dial.End.RIGHT));
        }
    }

    void play(int off, boolean calledRight) {
        clue();
        guess(off, calledRight);
        panel.ok(new OpenLid(round()));
        panel.ok(new NextPovRound(round()));
    }

    void play(int... offs) {
        Arrays.stream(offs).forEach(off -> play(off, false));
    }
}
