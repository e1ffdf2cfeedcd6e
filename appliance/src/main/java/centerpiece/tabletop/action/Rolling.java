package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Roll;
import centerpiece.fifth.Action;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the rolls and results of one command, to announce them together at its end. */
final class Rolling {
    final DiceSource hand;
    private final Visibility visibility;
    private final Moment moment;
    private final List<Roll> rolls = new ArrayList<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /** A result whose targets have yet to roll. */
    private record Waiting(Result result, List<Piece> targets) {}

    Rolling(Visibility visibility, DiceSource hand, Moment moment) {
        this.visibility = visibility;
        this.hand = hand;
        this.moment = moment;
    }

    /** Rolls the damage now, and leaves the targets' own rolls to {@link #announced}. */
    void waitFor(Result result, List<Damage> damage, List<Piece> targets) {
        waiting.add(new Waiting(harmed(result, damage), targets));
    }

    boolean isPrepared(String scene) {
        return !visibility.campaign().occupied().contains(scene);
    }

    /** For an action that rolls nothing, and so leaves no result. */
    Campaign logged(Campaign campaign, Piece actor, Action action) {
        return Log.add(campaign, new Fact(Fact.What.USED, actor.label(), action.name(), null, 0, List.of()), moment);
    }

    /** Targets roll last, since how many there are may be a secret. */
    Outcome<Tabletop> announced(Tabletop start, @Nullable String by) {
        Hero hero = start.campaign().heroes().get(visibility.hero());
        Outcome<Tabletop> outcome = Outcome.of(start);
        // The first roll is announced last, so that it is the one whose dice are shown and heard.
        for (Roll roll : rolls.reversed()) {
            Roll named = hero == null && by != null
                    ? roll.labelled(Words.joined(": ", List.of(by, requireNonNull(roll.words()))))
                    : roll;
            outcome = DiceRules.announce(outcome.state(), named, hero, hero != null, hand, moment);
        }
        Campaign campaign = outcome.state().campaign();
        for (Waiting one : waiting) {
            campaign = Result.add(
                    campaign,
                    Striking.landing(
                            campaign, one.result, one.targets, visibility.dm() ? hand : DiceSource.ofTheBox(moment)));
        }
        return Outcome.of(outcome.state().with(campaign), outcome.cues());
    }

    /** What is added to a creature's hits stays out of its other damage, but what is taken away does not. */
    Result harmed(Result result, List<Damage> damage) {
        Piece user = result.effect().helps() ? null : visibility.campaign().findPiece(result.by(), result.scene());
        Workings less = user == null
                ? Workings.NONE
                : new Workings(Copies.minus(
                        Bearer.of(visibility.campaign(), user)
                                .workings(Modifier.Stat.DAMAGE, Set.of(), null)
                                .all(Modifier.Op.ADD),
                        term -> !term.signed().startsWith("-")));
        return result.withHarms(Striking.harms(result, less.damage(damage), false, this::roll));
    }

    Roll roll(String formula, Words label) {
        rolls.add(hand.roll(formula).labelled(label));
        return rolls.getLast();
    }
}
