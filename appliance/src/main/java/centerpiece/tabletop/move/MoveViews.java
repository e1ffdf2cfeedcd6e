package centerpiece.tabletop.move;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Visibility;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class MoveViews implements FeatureViews {

    /** {@code feet} is the length of the way from where the token stands to where it would land. */
    @Key("drag/")
    record DragView(double x, double y, int feet, Drag.@Nullable Halt halt) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA, Drag.ALL);
    }

    @Override
    public void onBoard(Board board, Views views) {
        board.sight()
                .state()
                .get(Drag.ALL)
                .keySet()
                .forEach(held -> draw(board.sight(), board.side(), board.scene(), held, views));
    }

    @Override
    public void forOne(Visibility sight, Views views) {
        Scene live = sight.live();
        if (live != null && sight.hero() != null) {
            draw(sight, Side.LIVE, live, new Drag.Held(live.id(), sight.hero()), views);
        }
    }

    /** Both ends must be in view: a monster that the DM carries across a lit room from fog to fog is never shown. */
    private static void draw(Visibility sight, Side side, Scene scene, Drag.Held held, Views views) {
        Drag drag = sight.state().get(Drag.ALL).get(held);
        if (drag == null || !held.scene().equals(scene.id())) {
            return;
        }
        Piece piece = sight.campaign().piece(scene, held.token());
        if (sight.sees(scene, piece) && sight.sees(scene, piece.movedTo(drag.at()))) {
            views.put(
                    side.key(piece.id()), new DragView(drag.at().x(), drag.at().y(), drag.feet(), drag.halt()));
        }
    }
}
