package centerpiece.tabletop.move;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import org.jspecify.annotations.Nullable;

public final class MoveViews {
    private MoveViews() {}

    /** {@code feet} is the length of the way from where the token stands to where it would land. */
    @Key("drag/")
    record DragView(double x, double y, int feet, Tabletop.@Nullable Halt halt) implements View {}

    public static void forAll(Tabletop state, Visibility sight, Views views) {
        state.drags().keySet().forEach(held -> draw(state, sight, Side.LIVE, sight.live(), held, views));
    }

    public static void forPlayer(Tabletop state, Visibility sight, Views views) {
        Scene live = sight.live();
        if (live != null && sight.hero() != null) {
            draw(state, sight, Side.LIVE, live, new Tabletop.Held(live.id(), sight.hero()), views);
        }
    }

    public static void forDm(Tabletop state, Visibility sight, Views views) {
        state.drags().keySet().forEach(held -> draw(state, sight, Side.DESK, state.deskScene(), held, views));
    }

    /** Both ends must be in view: a monster that the DM carries across a lit room from fog to fog is never shown. */
    private static void draw(
            Tabletop state, Visibility sight, Side side, @Nullable Scene scene, Tabletop.Held held, Views views) {
        Tabletop.Drag drag = state.drags().get(held);
        if (scene == null || drag == null || !held.scene().equals(scene.id())) {
            return;
        }
        Token token = scene.token(held.token());
        if (sight.sees(scene, token) && sight.sees(scene, token.movedTo(drag.at()))) {

            views.put(
                    side.key(token.id()), new DragView(drag.at().x(), drag.at().y(), drag.feet(), drag.halt()));
        }
    }
}
