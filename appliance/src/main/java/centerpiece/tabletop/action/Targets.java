package centerpiece.tabletop.action;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Extras.Way;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whom a use of an action is aimed at, where that is not an area. */
final class Targets {
    private Targets() {}

    /** For rays and darts, one for each: those that were not aimed go round the targets again. */
    static List<Piece> named(
            Visibility visibility, Scene scene, Piece actor, @Nullable List<String> tokens, ActionEffect effect) {
        if (effect.has(Way.SELF)) {
            return List.of(actor);
        }
        Token aimed = scene.tokens().get(actor.token().target());
        List<String> ids = tokens != null
                ? tokens
                : aimed != null && visibility.sees(scene, visibility.campaign().piece(aimed))
                        ? List.of(aimed.id())
                        : List.of();
        if (ids.isEmpty()) {
            throw Refusal.invalid("Pick a target first.");
        }
        if (effect.isAttack() && ids.contains(actor.id())) {
            throw Refusal.invalid("{0} cannot attack itself. Pick another target.", actor.label());
        }
        Integer count = effect.extrasOrNone().count();
        if (effect.has(Way.EACH) && count != null) {
            Require.between("The number of targets", ids.size(), 1, count);
            return IntStream.range(0, count)
                    .mapToObj(i -> visibility.piece(scene, ids.get(i % ids.size())))
                    .toList();
        }
        Require.between(
                "The number of targets",
                ids.size(),
                1,
                effect.isAttack() ? 1 : count == null || visibility.dm() ? Result.MAX_TARGETS : count);
        return ids.stream().distinct().map(id -> visibility.piece(scene, id)).toList();
    }

    /** Where it stood as it gave the opening. */
    static Piece maker(Tabletop state, Result opening, Result.Offer offer) {
        Piece piece = state.campaign().piece(state.scene(opening.scene()), opening.by());
        return offer.from() == null ? piece : piece.movedTo(offer.from());
    }
}
