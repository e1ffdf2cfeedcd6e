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
import centerpiece.tabletop.visibility.Visibility;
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
        board.visibility()
                .state()
                .get(Drag.ALL)
                .keySet()
                .forEach(held -> draw(board.visibility(), board.side(), board.scene(), held, views));
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Scene live = visibility.live();
        if (live != null && visibility.hero() != null) {
            draw(visibility, Side.LIVE, live, new Drag.Held(live.id(), visibility.hero()), views);
        }
    }

    /** Both ends must be in view: a monster that the DM carries across a lit room from fog to fog is never shown. */
    private static void draw(Visibility visibility, Side side, Scene scene, Drag.Held held, Views views) {
        Drag drag = visibility.state().get(Drag.ALL).get(held);
        if (drag == null || !held.scene().equals(scene.id())) {
            return;
        }
        Piece piece = visibility.campaign().piece(scene, held.token());
        if (visibility.sees(scene, piece) && visibility.sees(scene, piece.movedTo(drag.at()))) {
            views.put(
                    side.key(piece.id()), new DragView(drag.at().x(), drag.at().y(), drag.feet(), drag.halt()));
        }
    }
}
