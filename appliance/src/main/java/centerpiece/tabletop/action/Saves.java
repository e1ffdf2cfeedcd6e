package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.dice.Roll;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.RollMode;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The saves and checks of a result's targets. */
final class Saves {
    private Saves() {}

    /** Monsters roll now, and characters are waited for. */
    static Result ask(Campaign campaign, Result result, List<Piece> pieces, DiceSource hand) {
        D20Test test = requireNonNull(result.test());
        List<Result.Target> targets = new ArrayList<>();
        for (Piece piece : pieces) {
            Set<ConditionId> conditions = piece.creature().conditionIds();
            Result.Target target = Result.Target.certain(piece.id()).withMode(test.modeWith(conditions));
            targets.add(
                    test.failsByItself(conditions)
                            ? target
                            : piece.isCharacter()
                                    ? target.withWaiting(true)
                                    : rolled(result, target, roll(campaign, piece, test, target.mode(), hand)));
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
        D20Test test = result == null ? null : result.test();
        Piece piece = campaign.findPiece(answer.token(), answer.scene());
        if (result == null || test == null || piece == null || (!visibility.dm() && !awaits(result, piece.id()))) {
            throw Refusal.stale("That roll is no longer wanted.");
        }
        Result.Target target = result.target(piece.id());
        RollMode mode = requireNonNullElse(answer.mode(), target.mode());
        Roll roll = roll(visibility.campaign(), piece, test, mode, hand);
        Tabletop state = visibility
                .state()
                .with(campaign.with(
                        Result.KIND, result.id(), result.with(rolled(result, target.withMode(mode), roll))));
        Hero hero = visibility.campaign().heroes().get(piece.id());
        return hero == null
                ? Outcome.of(state)
                : DiceRules.announce(
                        state, roll.labelled(test.words()), hero, !result.secret() && !visibility.dm(), hand, moment);
    }

    static boolean awaits(Result result, String token) {
        return !result.prepared()
                && result.targets().stream()
                        .anyMatch(target -> target.waiting() && target.token().equals(token));
    }

    private static Roll roll(Campaign campaign, Piece piece, D20Test test, RollMode mode, DiceSource hand) {
        return hand.roll(
                mode.formula(Sheets.withoutSpells(campaign, piece.token()).bonus(test)));
    }

    private static Result.Target rolled(Result result, Result.Target target, Roll roll) {
        return result.settled(
                target.withTotal(roll.total()).withResisted(false),
                roll.total() < result.effect().number());
    }
}
