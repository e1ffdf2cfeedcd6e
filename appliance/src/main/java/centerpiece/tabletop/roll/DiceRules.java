package centerpiece.tabletop.roll;

import centerpiece.dice.DiceFeedback;
import centerpiece.dice.Formula;
import centerpiece.dice.Roll;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Event;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Timed;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class DiceRules implements Rules<DiceCommand> {
    public static final int SHOWN_MS = 8000;

    static final int MAX_SHOWN = 3;

    /** For the DM, as it arrives. */
    @JsonTypeName("whisper")
    record Whispered(String who, String text) implements Effect {}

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
                yield DiceSource.rolling(
                        state,
                        dice.faces(),
                        moment,
                        hand -> announce(
                                state,
                                hand.roll(dice.formula()),
                                hero,
                                hero != null || Objects.equals(dice.shown(), true),
                                hand,
                                moment));
            }
            case DiceCommand.Whisper whisper ->
                whisper(
                        state,
                        state.requireHero(actor).name(),
                        Require.line("The whisper", whisper.text(), LoggedRoll.MAX_TEXT),
                        moment);
            case DiceCommand.ReadWhisper read -> {
                LoggedRoll line = state.campaign().all(LoggedRoll.KIND).get(read.log());
                if (line == null || !line.waits()) {
                    throw Refusal.stale("That whisper has been put away.");
                }
                yield Outcome.of(state.with(state.campaign()
                        .with(
                                LoggedRoll.KIND,
                                line.id(),
                                new LoggedRoll(
                                        line.id(),
                                        line.number(),
                                        line.who(),
                                        null,
                                        false,
                                        null,
                                        line.text(),
                                        null,
                                        null))));
            }
            case DiceCommand.SetDmDice set ->
                Outcome.of(state.with(state.campaign().with(DmDice.KIND, new DmDice(set.real()))));
            case DiceCommand.ShowRoll show -> showLogged(state, show.roll(), moment);
        };
    }

    private static Outcome<Tabletop> whisper(Tabletop state, String who, String text, Moment moment) {
        if (state.campaign()
                        .all(LoggedRoll.KIND)
                        .values()
                        .filter(line -> line.waits() && who.equals(line.who()))
                        .count()
                >= LoggedRoll.MAX_UNREAD_EACH) {
            throw Refusal.notNow("The DM has yet to read your last {0} whispers.", LoggedRoll.MAX_UNREAD_EACH);
        }
        return Outcome.of(
                state.with(Log.add(
                        state.campaign(),
                        number -> new LoggedRoll(moment.newId(), number, who, null, false, null, text, true, null))),
                Cue.of(new Whispered(who, text)).onlyFor(Actor::isDm));
    }

    /** Here and not as lines are added, since an undo brings old ones back. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        Campaign campaign = state.campaign();
        return Identity.same(
                        campaign.all(LoggedRoll.KIND), step.campaignBefore().all(LoggedRoll.KIND))
                ? state
                : state.with(Log.trimmed(campaign));
    }

    @Override
    public long nextDeadline(Tabletop state) {
        return Timed.firstEnd(state.get(Thrown.ON_SHOW));
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        if (event instanceof Event.DiceThrown thrown
                && moment.attendance().isPlaying(Visibility.GAME)
                && !state.controls().panelFrozen()) {
            Iterator<Integer> faces = thrown.faces().iterator();
            Roll roll = Formula.parse(thrown.formula()).roll(sides -> faces.next());
            String id = moment.newId();
            Tabletop logged = state.with(Log.add(
                    state.campaign(),
                    number -> new LoggedRoll(id, number, "The table", roll, true, null, null, null, null)));
            return show(logged, id, roll, null, moment).state();
        }
        return Timed.expire(state, Thrown.ON_SHOW, event, moment);
    }

    /** Logs a character's roll, or with null the DM's. The result is its id. */
    public static Outcome<Tabletop> announce(
            Tabletop state, Roll roll, @Nullable Hero hero, boolean shown, DiceSource hand, Moment moment) {
        String id = moment.newId();
        Tabletop logged = state.with(Log.add(
                state.campaign(),
                number -> new LoggedRoll(
                        id,
                        number,
                        hero == null ? null : hero.name(),
                        roll,
                        shown,
                        hand.isReal() ? true : null,
                        null,
                        null,
                        null)));
        return (shown ? show(logged, id, roll, hero == null ? null : hero.id(), moment) : Outcome.of(logged))
                .replying(id);
    }

    private static Outcome<Tabletop> showLogged(Tabletop state, String id, Moment moment) {
        LoggedRoll line = state.campaign().require(LoggedRoll.KIND, id);
        Roll roll = Optional.ofNullable(line.roll()).orElseThrow(() -> Refusal.missing("roll"));
        var shown = new LoggedRoll(id, line.number(), line.who(), roll, true, line.real(), null, null, null);
        return show(state.with(state.campaign().with(LoggedRoll.KIND, id, shown)), id, roll, null, moment);
    }

    private static Outcome<Tabletop> show(Tabletop state, String id, Roll roll, @Nullable String hero, Moment moment) {
        var thrown = new Thrown(id, roll, hero, moment.now() + SHOWN_MS);
        List<Thrown> others =
                Copies.minus(state.get(Thrown.ON_SHOW), other -> other.id().equals(id));
        Campaign campaign = state.campaign();
        return Outcome.of(
                state.with(Thrown.ON_SHOW, stillWanted(campaign, Copies.plus(others, thrown))),
                Cue.felt(DiceFeedback.of(roll)).onlyFor(box -> thrown.showsTo(campaign, campaign.live())));
    }

    /** The newest rolls, that each group sees, and each character's latest, which stays on its own phone. */
    private static List<Thrown> stillWanted(Campaign campaign, List<Thrown> rolls) {
        Set<Thrown> newest = new HashSet<>(Thrown.shownTo(rolls, campaign, campaign.live()));
        campaign.occupied().forEach(group -> newest.addAll(Thrown.shownTo(rolls, campaign, group)));
        Set<String> heroes = new HashSet<>();
        List<Thrown> wanted = new ArrayList<>();
        for (Thrown roll : rolls.reversed()) {
            boolean latestOfItsHero = roll.hero() != null && heroes.add(roll.hero());
            if (latestOfItsHero || newest.contains(roll)) {
                wanted.add(roll);
            }
        }
        return List.copyOf(wanted.reversed());
    }
}
