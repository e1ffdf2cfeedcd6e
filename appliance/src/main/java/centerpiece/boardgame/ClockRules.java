package centerpiece.boardgame;

import centerpiece.boardgame.MatchSetup.ClockMode;
import centerpiece.game.Actor;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import java.util.Objects;
import java.util.OptionalLong;

/** Turns and their clock. While it runs, only the stored row and the box's own noises change. */
final class ClockRules {
    /** How often a running clock is saved, which bounds what a power cut loses of it. */
    static final int SAVE_MS = 4000;

    static final int TICKING_SECONDS = 10;

    /** A turn this long has been forgotten, and should not keep writing to the card. */
    static final long LONGEST_TURN_MS = 4 * 3_600_000L;

    private ClockRules() {}

    static Match decide(Match match, Actor actor, BoardGameCommand.Time command, long now) {
        TurnClock clock = match.clock();
        boolean sand = match.setup().clock() == ClockMode.SAND;
        return switch (command) {
            case BoardGameCommand.PassTurn pass -> {
                Player player = match.playedBy(actor, pass.player());
                if (sand) {
                    throw Refusal.notNow("The sand timer has no turns.");
                }
                if (!player.id().equals(clock.turn())) {
                    throw Refusal.stale("That turn is over.");
                }
                yield Objects.equals(pass.skipped(), true) ? movedOnFrom(match, player, now) : turnEnded(match, now);
            }
            case BoardGameCommand.GiveTurn give ->
                match.withClock(clock.passedTo(match.player(give.player()).id(), match.setup(), 0, now));
            case BoardGameCommand.ReverseOrder order -> match.withClock(clock.reversing(order.reversed()));
            case BoardGameCommand.RunClock run -> {
                boolean runOut = sand && clock.leftMs(match.setup()) <= 0;
                yield match.withClock(
                        !run.running() ? clock.paused(now) : (runOut ? clock.stoppedAt(0) : clock).running(now));
            }
            case BoardGameCommand.RewindClock unused -> {
                if (!sand && actor.role() == Role.PLAYER) {
                    throw Refusal.forbidden("Only the table resets the clock.");
                }
                yield match.withClock(sand ? clock.stoppedAt(0).running(now) : clock.rewound(match.setup(), now));
            }
        };
    }

    /** The knob is the button of whoever is playing. */
    static Match knobPressed(Match match, long now) {
        return match.setup().clock() == ClockMode.SAND
                ? match.withClock(match.clock().stoppedAt(0).running(now))
                : turnEnded(match, now);
    }

    static Match movedOnFrom(Match match, Player player, long now) {
        return match.clock().turn().equals(player.id())
                ? match.withClock(match.clock().passedTo(match.next().id(), match.setup(), 0, now))
                : match;
    }

    static OptionalLong nextDeadline(Match match) {
        Long since = match.clock().since();
        if (since == null) {
            return OptionalLong.empty();
        }
        long left = match.clock().leftMs(match.setup());
        long toTick = left <= 0 ? SAVE_MS : left - 1000 * Math.min(TICKING_SECONDS, (left - 1) / 1000);
        return OptionalLong.of(since + Math.min(SAVE_MS, toTick));
    }

    static Outcome<Match> wake(Match match, long now) {
        TurnClock clock = match.clock().at(now);
        long before = match.clock().leftMs(match.setup());
        long left = clock.leftMs(match.setup());
        if (before > 0 && left <= 0) {
            boolean sand = match.setup().clock() == ClockMode.SAND;
            return Outcome.of(
                    match.withClock(sand ? clock.stoppedAt(clock.turnMs() + left) : clock), BoardGameCues.knock(match));
        }
        if (left > 0 && left <= TICKING_SECONDS * 1000L && Math.ceilDiv(left, 1000) != Math.ceilDiv(before, 1000)) {
            return Outcome.of(match.withClock(clock), BoardGameCues.tick());
        }
        return Outcome.of(match.withClock(clock.turnMs() >= LONGEST_TURN_MS ? clock.paused(now) : clock));
    }

    private static Match turnEnded(Match match, long now) {
        MatchSetup setup = match.setup();
        boolean inTime = match.clock().at(now).leftMs(setup) > 0;
        long incrementMs = setup.clock() == ClockMode.CHESS && inTime ? setup.incrementSeconds() * 1000L : 0;
        return match.withClock(match.clock()
                .passedTo(match.next().id(), setup, incrementMs, now)
                .running(now));
    }
}
