package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Pool;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.sheet.Form;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Unsaved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the DM's cards need to know of the creatures that waiting results name, wherever those are now. It is worked out again
 * only when that may have changed, and stays the same object if it has not, so waiting results cost a move or a drag nothing.
 */
record Involved(Map<String, Subject> subjects) {
    static final Unsaved<Involved> CACHE = Unsaved.ofTheCampaign(new Involved(Map.of()));

    private static final List<StoredKind<?>> READ = List.of(
            Result.KIND,
            Hero.KIND,
            Sheets.KIND,
            Monster.KIND,
            Monster.BLOCKS,
            CreatureStatus.KIND,
            InForce.KIND,
            Form.KIND);

    /** @param canResist whether it has a legendary resistance left */
    record Subject(String label, int ac, Defences defences, boolean canResist, boolean canHeal, boolean character) {
        static Subject of(Campaign campaign, Bearer bearer) {
            Piece piece = bearer.piece();
            return new Subject(
                    piece.label(),
                    piece.creature().stats().ac(),
                    bearer.defences(),
                    bearer.profile()
                                    .pool(Pool.LEGENDARY_RESISTANCE)
                                    .map(CreatureStatus.of(campaign, piece.id())::left)
                                    .orElse(0)
                            > 0,
                    !piece.creature().dead()
                            && !bearer.workings(Modifier.Stat.HEALING, Set.of(), null)
                                    .has(Modifier.Op.FORBID),
                    piece.isCharacter());
        }

        int amount(Result result, Result.Target target) {
            return result.effect().how() == ActionEffect.How.HEALING && !canHeal && target.amount() == null
                    ? 0
                    : result.amount(target, defences);
        }
    }

    /** Also takes the deleted off their results, and asks for the rolls on a scene that has gone live. */
    static Tabletop settle(Rules.Step step, Tabletop state) {
        Campaign campaign = state.campaign();
        Involved known = state.get(CACHE);
        boolean current = campaign.all(Result.KIND).size() == 0
                ? known.subjects.isEmpty()
                : !known.subjects.isEmpty() && known.outlasts(step.campaignBefore(), campaign);
        if (current) {
            return state;
        }
        Map<String, Optional<Subject>> found = new HashMap<>();
        IdMap<Result> results = campaign.all(Result.KIND).map(result -> {
            Stream.concat(
                            Stream.concat(
                                    Stream.ofNullable(result.by()),
                                    result.allOffers().stream().map(Result.Offer::token)),
                            result.targets().stream().map(Result.Target::token))
                    .forEach(id -> found.computeIfAbsent(id, same -> subject(campaign, id, result.scene())));
            Result next = result.withTargets(Copies.minus(
                            result.targets(),
                            target -> requireNonNull(found.get(target.token())).isEmpty()))
                    .withPrepared(result.prepared() && !campaign.occupied().contains(result.scene()));
            return next.equals(result) ? result : next;
        });
        Map<String, Subject> subjects = new HashMap<>();
        found.forEach((id, subject) -> subject.ifPresent(one -> subjects.put(id, one)));
        return state.with(campaign.withAll(Result.KIND, results))
                .with(CACHE, subjects.equals(known.subjects) ? known : new Involved(subjects));
    }

    private boolean outlasts(Campaign before, Campaign after) {
        if (!before.occupied().equals(after.occupied())
                || READ.stream().anyMatch(kind -> !Identity.same(before.all(kind), after.all(kind)))) {
            return false;
        }
        for (String scene : after.scenes().changedSince(before.scenes())) {
            IdMap<Token> was = before.tokensOn(scene);
            IdMap<Token> now = after.tokensOn(scene);
            if (now.changedSince(was).stream()
                    .anyMatch(id -> subjects.containsKey(id) && !Token.onlyMoved(was.get(id), now.get(id)))) {
                return false;
            }
        }
        return true;
    }

    private static Optional<Subject> subject(Campaign campaign, String id, String scene) {
        return Optional.ofNullable(campaign.findPiece(id, scene))
                .map(piece -> Subject.of(campaign, Bearer.of(campaign, piece)));
    }
}
