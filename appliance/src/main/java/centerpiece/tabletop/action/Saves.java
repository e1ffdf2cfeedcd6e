package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Roll;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Term;
import centerpiece.fifth.Workings;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.DmDice;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The saves and checks of a result's targets. */
final class Saves {
    private Saves() {}

    /** Characters are waited for. Monsters roll now, unless that is for the DM's real dice and those are not in hand. */
    static Result ask(Campaign campaign, Result result, List<Piece> pieces, DiceSource hand) {
        List<Result.Target> targets = new ArrayList<>();
        for (Piece piece : pieces) {
            Bearer bearer = Bearer.of(campaign, piece);
            Workings workings = workings(campaign, result, bearer);
            Result.Target target = row(result, bearer, workings, null);
            if (workings.has(Op.IMMUNE)) {
                targets.add(target.withLands(false).withShare(Harm.Share.NONE));
            } else if (workings.has(Op.FORBID)) {
                targets.add(result.settled(target, true));
            } else {
                targets.add(
                        piece.isCharacter() || (!hand.isReal() && DmDice.areReal(campaign))
                                ? target.withWaiting(true)
                                : rolled(
                                        result,
                                        target,
                                        roll(bearer, requireNonNull(result.test()), workings, target.mode(), hand)));
            }
        }
        return result.withTargets(List.copyOf(targets));
    }

    static Outcome<Tabletop> answer(
            Visibility visibility, ActionCommand.AnswerRoll answer, DiceSource hand, Moment moment) {
        Campaign campaign = visibility.campaign();
        if (!visibility.dm()) {
            Sheets.ownedBy(visibility.state(), visibility.viewer(), answer.token());
        }
        Result result = campaign.all(Result.KIND).get(answer.result());
        if (result != null && result.purpose() == Result.Purpose.RECHARGE && visibility.dm()) {
            return Outcome.of(visibility
                    .state()
                    .with(TurnEdges.recharge(
                            campaign.without(Result.KIND, result.id()),
                            campaign.findPiece(result.by(), result.scene()),
                            result.name(),
                            result.effect().number(),
                            hand,
                            moment)));
        }
        D20Test test = result == null ? null : result.test();
        Piece piece = campaign.findPiece(answer.token(), answer.scene());
        if (result == null || test == null || piece == null || (!visibility.dm() && !awaits(result, piece.id()))) {
            throw Refusal.stale("That roll is no longer wanted.");
        }
        Bearer bearer = Bearer.of(campaign, piece);
        Workings workings = workings(campaign, result, bearer);
        // A phone sends back the mode that it was offered, which is no choice of the player's.
        Result.Target target = row(
                result,
                bearer,
                workings,
                answer.mode() == result.target(piece.id()).mode() ? null : answer.mode());
        Roll roll = roll(bearer, test, workings, target.mode(), hand);
        Tabletop state = visibility
                .state()
                .with(campaign.with(Result.KIND, result.id(), result.with(rolled(result, target, roll))));
        Hero hero = campaign.heroes().get(piece.id());
        return hero == null
                ? Outcome.of(state)
                : DiceRules.announce(
                        state, roll.labelled(test.words()), hero, !result.secret() && !visibility.dm(), hand, moment);
    }

    /** A save or a check that nobody asked for. */
    static Outcome<Tabletop> unasked(
            Visibility visibility, ActionCommand.RollTest wanted, DiceSource hand, Moment moment) {
        Hero hero = Sheets.ownedBy(visibility.state(), visibility.viewer(), wanted.hero());
        D20Test test = wanted.test();
        Roll roll = alone(
                visibility.campaign(),
                requireNonNull(visibility.campaign().findPiece(hero.id())),
                test,
                wanted.mode(),
                hand);
        return DiceRules.announce(
                visibility.state(), roll.labelled(test.words()), hero, !visibility.dm(), hand, moment);
    }

    /** Against no other creature. */
    static Roll alone(Campaign campaign, Piece piece, D20Test test, @Nullable RollMode chosen, DiceSource hand) {
        Bearer bearer = Bearer.of(campaign, piece);
        Workings workings = new Encounter(
                        campaign,
                        campaign.sceneWith(piece.id(), campaign.sceneOf(piece.id())),
                        bearer,
                        null,
                        Saves::isPlain)
                .workings(test.stat(), test.circumstances());
        return roll(bearer, test, workings, workings.mode(chosen), hand);
    }

    /** A hidden ally's aura would show in a player's roll. */
    private static boolean isPlain(Piece piece) {
        return !piece.token().hidden();
    }

    static boolean awaits(Result result, String token) {
        return !result.prepared()
                && result.targets().stream()
                        .anyMatch(target -> target.waiting() && target.token().equals(token));
    }

    private static Workings workings(Campaign campaign, Result result, Bearer target) {
        Stat stat = requireNonNull(result.test()).stat();
        Piece by = campaign.findPiece(result.by(), result.scene());
        var meeting = new Encounter(
                campaign,
                campaign.scenes().get(result.scene()),
                target,
                by == null ? null : Bearer.of(campaign, by),
                other -> !target.piece().isCharacter() || isPlain(other));
        return meeting.workings(stat, result.circumstances())
                .and(Striking.own(
                        result,
                        stat,
                        by == null ? Encounter.of(target) : meeting.reversed().circumstances(result.circumstances())))
                .and(Striking.sparing(result.effect(), target))
                .and(
                        Lasting.isSafeFrom(target.effects(), result)
                                ? Workings.NONE.and(
                                        Term.of(Words.of("It has saved against this today"), stat, Op.IMMUNE))
                                : Workings.NONE);
    }

    private static Result.Target row(Result result, Bearer bearer, Workings workings, @Nullable RollMode chosen) {
        return Result.Target.certain(bearer.id())
                .withMode(workings.mode(chosen))
                .withReasons(
                        new Result.Reasons(workings.terms(), null, null, Striking.shrugs(result.effect(), bearer)));
    }

    private static Roll roll(Bearer bearer, D20Test test, Workings workings, RollMode mode, DiceSource hand) {
        return hand.rollFor(
                bearer.piece().label(), mode.formula(bearer.profile().bonus(test)) + workings.added());
    }

    private static Result.Target rolled(Result result, Result.Target target, Roll roll) {
        return result.settled(
                target.withTotal(roll.total()), roll.total() < result.effect().number());
    }
}
