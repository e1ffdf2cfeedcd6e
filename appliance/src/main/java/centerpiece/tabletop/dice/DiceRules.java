package centerpiece.tabletop.dice;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Feedback;
import centerpiece.game.Light;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.command.DiceCommand;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Overlays;
import centerpiece.tabletop.state.Roll;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class DiceRules {
    public static final int SHOWN_MS = 8000;
    public static final int MAX_LOG = 200;
    static final int MAX_SHOWN = 3;
    /** When the dice on screen come to rest. */
    private static final int REST_MS = 1200;

    private DiceRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, DiceCommand command, Moment moment) {
        return switch (command) {
            case DiceCommand.RollDice dice -> {
                Hero hero = actor.isDm() ? null : state.requireHero(actor);
                if (hero != null
                        && moment.room().game() != null
                        && !moment.room().isPlaying(Visibility.GAME)) {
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

    /** Logs a character's roll, or with null the DM's. The result is its id. */
    public static Outcome<Tabletop> announce(
            Tabletop state, Roll roll, @Nullable Hero hero, boolean shown, Moment moment) {
        List<Roll.Logged> log = state.campaign().log();
        var line = new Roll.Logged(
                moment.newId(),
                log.isEmpty() ? 1 : log.getLast().number() + 1,
                hero == null ? null : hero.name(),
                roll,
                shown);
        Tabletop logged = withLog(state, Copies.last(Copies.plus(log, line), MAX_LOG));
        return (shown ? show(logged, line, hero == null ? null : hero.id(), moment) : Outcome.of(logged))
                .replying(line.id());
    }

    private static Outcome<Tabletop> showLogged(Tabletop state, String id, Moment moment) {
        List<Roll.Logged> log = state.campaign().log();
        Roll.Logged line = log.stream()
                .filter(logged -> logged.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("roll"));
        var shown = new Roll.Logged(id, line.number(), line.who(), line.roll(), true);
        return show(
                withLog(
                        state,
                        log.stream()
                                .map(other -> other.id().equals(id) ? shown : other)
                                .toList()),
                shown,
                null,
                moment);
    }

    private static Outcome<Tabletop> show(Tabletop state, Roll.Logged line, @Nullable String hero, Moment moment) {
        var thrown = new Overlays.Thrown(line.id(), line.roll(), hero, moment.now() + SHOWN_MS);
        List<Overlays.Thrown> others =
                Copies.minus(state.overlays().rolls(), other -> other.id().equals(line.id()));
        var overlays = new Overlays(
                stillWanted(Copies.plus(others, thrown)), state.overlays().notices());
        return Outcome.of(state.edit(draft -> draft.overlays = overlays), Cue.felt(feedback(line.roll())));
    }

    /** The newest rolls, which everyone sees, and each character's latest, which stays on its own phone. */
    private static List<Overlays.Thrown> stillWanted(List<Overlays.Thrown> rolls) {
        Set<String> heroes = new HashSet<>();
        List<Overlays.Thrown> wanted = new ArrayList<>();
        for (Overlays.Thrown roll : rolls.reversed()) {
            boolean latestOfItsHero = roll.hero() != null && heroes.add(roll.hero());
            if (latestOfItsHero || wanted.size() < MAX_SHOWN) {
                wanted.add(roll);
            }
        }
        return List.copyOf(wanted.reversed());
    }

    private static Tabletop withLog(Tabletop state, List<Roll.Logged> log) {
        return state.with(state.campaign().edit(draft -> draft.log = log));
    }

    private static Feedback feedback(Roll roll) {
        List<Feedback.Tone> tones = new ArrayList<>();
        for (int bounce : List.of(0, 330, 600, 790, 920)) {
            tones.add(new Feedback.Tone(bounce, 18, 900 + bounce, 600));
        }
        if (Objects.equals(roll.natural(), 20)) {
            tones.add(new Feedback.Tone(REST_MS, 110, 1047, 1047));
            tones.add(new Feedback.Tone(REST_MS + 120, 110, 1319, 1319));
            tones.add(new Feedback.Tone(REST_MS + 240, 380, 1568, 2093));
            return new Feedback(
                    Feedback.Priority.FANFARE, tones, List.of(40, REST_MS - 40, 300), Light.flash("#ffd24d", 2500));
        }
        if (Objects.equals(roll.natural(), 1)) {
            tones.add(new Feedback.Tone(REST_MS, 450, 620, 260));
        }
        return new Feedback(Feedback.Priority.NORMAL, tones, List.of(40, 290, 30, 240, 20), null);
    }
}
