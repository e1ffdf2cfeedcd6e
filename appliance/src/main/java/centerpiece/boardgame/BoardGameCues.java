package centerpiece.boardgame;

import centerpiece.game.Cue;
import centerpiece.game.Feedback;
import centerpiece.game.Feedback.Priority;
import centerpiece.game.Feedback.Tone;
import centerpiece.game.RingLight;

/** What the box plays. Screens make their own sounds from the view, so none of this is sent to them. */
final class BoardGameCues {
    private static final String RED = "#ff2a1a";

    private BoardGameCues() {}

    /** What the ring shows while nothing happens: whose turn it is, or the sand that is left. */
    static RingLight light(Match match) {
        if (match.ending() != null) {
            return RingLight.OFF;
        }
        if (match.setup().clock() == MatchSetup.ClockMode.SAND) {
            return match.clock().since() == null
                    ? RingLight.OFF
                    : RingLight.drain((int) match.clock().leftMs(match.setup()));
        }
        Player player = match.player(match.clock().turn());
        return at(player, player.colour());
    }

    static Cue lit(RingLight light) {
        return Cue.felt(Feedback.of(Priority.NORMAL).lighting(light));
    }

    static Cue turn() {
        return Cue.felt(Feedback.of(Priority.NORMAL, new Tone(0, 40, 420, 300)).vibrating(35));
    }

    static Cue click() {
        return Cue.felt(Feedback.of(Priority.TICK, new Tone(0, 10, 800, 800)));
    }

    static Cue tick() {
        return Cue.felt(Feedback.of(Priority.TICK, new Tone(0, 25, 1100, 1100)));
    }

    static Cue knock(Match match) {
        boolean sand = match.setup().clock() == MatchSetup.ClockMode.SAND;
        return Cue.felt(Feedback.of(
                        Priority.FANFARE,
                        new Tone(0, 90, 200, 110),
                        new Tone(220, 90, 200, 110),
                        new Tone(440, 160, 200, 90))
                .vibrating(120, 100, 120, 100, 250)
                .lighting(
                        sand
                                ? RingLight.flash(RED, 3000)
                                : at(match.player(match.clock().turn()), RED)));
    }

    static Cue goal() {
        return Cue.felt(Feedback.of(Priority.FANFARE, new Tone(0, 110, 523, 523), new Tone(130, 260, 784, 784))
                .vibrating(80, 50, 160));
    }

    static Cue reveal() {
        return Cue.felt(Feedback.of(Priority.NORMAL, new Tone(0, 180, 330, 440)).vibrating(60));
    }

    static Cue finale(Player winner) {
        return Cue.felt(Feedback.of(
                        Priority.FANFARE,
                        new Tone(0, 120, 440, 440),
                        new Tone(140, 120, 554, 554),
                        new Tone(280, 120, 659, 659),
                        new Tone(420, 440, 880, 880))
                .vibrating(100, 50, 100, 50, 300)
                .lighting(RingLight.point(winner.details().spot().turn(), winner.colour(), 15_000)));
    }

    private static RingLight at(Player player, String colour) {
        return RingLight.point(player.details().spot().turn(), colour, (int) ClockRules.LONGEST_TURN_MS);
    }
}
