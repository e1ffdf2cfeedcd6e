package centerpiece.tabletop.roll;

import centerpiece.dice.DiceFeedback;
import centerpiece.dice.Formula;
import centerpiece.dice.Roll;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class DiceRules implements Rules<DiceCommand> {
    public static final int SHOWN_MS = 8000;

    static final int MAX_SHOWN = 3;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, DiceCommand command, Moment moment) {
        return switch (command) {
            case DiceCommand.RollDice dice -> {
                Hero hero = actor.isDm() ? null : state.requireHero(actor);
                if (hero != null
                        && moment.attendance().game() != null
                        && !moment.attendance().isPlaying(Visibility.GAME)) {
                    throw Refusal.notNow("Another game is on the table.");
                }
                yield announce(
                        state,
                        Formula.parse(dice.formula()).roll(moment.chance()),
                        hero,
                        hero != null || Objects.equals(dice.shown(), true),
                        moment);
            }
            case DiceCommand.ShowRoll show -> showLogged(state, show.roll(), moment);
        };
    }

    @Override
    public long nextDeadline(Tabletop state) {
        List<Thrown> shown = state.get(Thrown.ON_SHOW);
        return shown.isEmpty()
                ? Long.MAX_VALUE
                : shown.stream().mapToLong(Thrown::until).min().orElseThrow();
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        return event instanceof Event.Deadline
                ? state.with(
                        Thrown.ON_SHOW, Copies.minus(state.get(Thrown.ON_SHOW), shown -> shown.until() <= moment.now()))
                : state;
    }

    /** Logs a character's roll, or with null the DM's. The result is its id. */
    public static Outcome<Tabletop> announce(
            Tabletop state, Roll roll, @Nullable Hero hero, boolean shown, Moment moment) {
        List<LoggedRoll> log = state.campaign()
                .all(LoggedRoll.KIND)
                .values()
                .sorted(Comparator.comparingLong(LoggedRoll::number))
                .toList();
        var line = new LoggedRoll(
                moment.newId(),
                log.isEmpty() ? 1 : log.getLast().number() + 1,
                hero == null ? null : hero.name(),
                roll,
                shown);
        Campaign campaign = state.campaign().with(LoggedRoll.KIND, line.id(), line);
        Tabletop logged = state.with(
                log.size() < LoggedRoll.MAX
                        ? campaign
                        : campaign.without(LoggedRoll.KIND, log.getFirst().id()));
        return (shown ? show(logged, line, hero == null ? null : hero.id(), moment) : Outcome.of(logged))
                .replying(line.id());
    }

    private static Outcome<Tabletop> showLogged(Tabletop state, String id, Moment moment) {
        LoggedRoll line = state.campaign().require(LoggedRoll.KIND, id);
        var shown = new LoggedRoll(id, line.number(), line.who(), line.roll(), true);
        return show(state.with(state.campaign().with(LoggedRoll.KIND, id, shown)), shown, null, moment);
    }

    private static Outcome<Tabletop> show(Tabletop state, LoggedRoll line, @Nullable String hero, Moment moment) {
        var thrown = new Thrown(line.id(), line.roll(), hero, moment.now() + SHOWN_MS);
        List<Thrown> others =
                Copies.minus(state.get(Thrown.ON_SHOW), other -> other.id().equals(line.id()));
        return Outcome.of(
                state.with(Thrown.ON_SHOW, stillWanted(Copies.plus(others, thrown))),
                Cue.felt(DiceFeedback.of(line.roll())));
    }

    /** The newest rolls, which everyone sees, and each character's latest, which stays on its own phone. */
    private static List<Thrown> stillWanted(List<Thrown> rolls) {
        Set<String> heroes = new HashSet<>();
        List<Thrown> wanted = new ArrayList<>();
        for (Thrown roll : rolls.reversed()) {
            boolean latestOfItsHero = roll.hero() != null && heroes.add(roll.hero());
            if (latestOfItsHero || wanted.size() < MAX_SHOWN) {
                wanted.add(roll);
            }
        }
        return List.copyOf(wanted.reversed());
    }
}
