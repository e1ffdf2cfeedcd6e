package centerpiece.tabletop.combat;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class CombatViews implements FeatureViews {

    /** {@code elsewhere}: the turn is that of a monster on another group's scene. */
    @Key("combat/")
    record CombatView(
            Combat.Turn turn, List<Fighter> order, @Nullable String next, boolean elsewhere) implements View {}

    /** For the DM, while one fight runs across these scenes. */
    @Key("shared-fight")
    record SharedFightView(List<String> scenes) implements View {}

    /** {@code acting}: it is active, or shares the active one's turn. */
    record Fighter(
            String id,
            String label,
            String colour,
            String icon,
            @Nullable Double score,
            boolean dead,
            @Nullable String portrait,
            boolean acting) {}

    /** A player's part in the fight. */
    @Key("own-turn")
    record OwnTurnView(boolean mustRoll, @Nullable String target) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        Scene scene = board.scene();
        List<Fighter> order = new ArrayList<>();
        var shown = new Combat(scene.get(Combat.KIND).combatants(), Turns.shown(scene, board.visibility()), List.of());
        for (Combat.Combatant combatant : scene.get(Combat.KIND).order()) {
            Piece piece = SharedFight.piece(board.campaign(), scene, combatant.id());
            if (board.visibility().knowsOf(scene, piece)) {
                order.add(new Fighter(
                        piece.id(),
                        piece.label(),
                        piece.look().colour(),
                        piece.look().icon(),
                        combatant.score(),
                        piece.creature().dead(),
                        board.isDesk() || scene.tokens().has(piece.id())
                                ? piece.look().portrait()
                                : null,
                        shown.isActing(piece.id())));
            }
        }
        if (!order.isEmpty()) {
            views.put(
                    board.side().word,
                    new CombatView(
                            shown.turn(),
                            order,
                            Turns.nextUp(scene, board.visibility()),
                            Turns.isElsewhere(scene, board.visibility())));
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        List<String> scenes = visibility.campaign().get(SharedFight.KIND).scenes();
        if (!scenes.isEmpty()) {
            views.put(new SharedFightView(scenes));
        }
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Scene live = visibility.live();
        Piece own = visibility.own();
        if (live != null && own != null) {
            Token target = live.tokens().get(own.token().target());
            views.put(new OwnTurnView(
                    Initiative.awaitsRoll(live, own.id()),
                    target != null
                                    && visibility.sees(
                                            live, visibility.campaign().piece(target))
                            ? target.id()
                            : null));
        }
    }
}
