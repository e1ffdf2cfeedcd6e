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

    /** {@code feet} is from where the token stands to where it would land. */
    @Key("drag/")
    record DragView(double x, double y, int feet, Tabletop.@Nullable Halt halt) implements View {}

    public static void forAll(Tabletop state, Visibility sight, Views views) {
        state.drags().keySet().forEach(id -> draw(state, sight, Side.LIVE, sight.live(), id, views));
    }

    public static void forPlayer(Tabletop state, Visibility sight, Views views) {
        if (sight.hero() != null) {
            draw(state, sight, Side.LIVE, sight.live(), sight.hero(), views);
        }
    }

    public static void forDm(Tabletop state, Visibility sight, Views views) {
        state.drags().keySet().forEach(id -> draw(state, sight, Side.DESK, state.deskScene(), id, views));
    }

    /** Both ends must be in view: a monster that the DM carries across a lit room from fog to fog is never shown. */
    private static void draw(
            Tabletop state, Visibility sight, Side side, @Nullable Scene scene, String id, Views views) {
        Tabletop.Drag drag = state.drags().get(id);
        if (scene == null || drag == null || !drag.scene().equals(scene.id())) {
            return;
        }
        Token token = scene.token(id);
        if (sight.sees(scene, token) && sight.sees(scene, token.movedTo(drag.at()))) {
            int feet = state.campaign()
                    .rules()
                    .diagonals()
                    .feet(
                            scene.grid(),
                            token.at(),
                            scene.resting(drag.aim(), token.look().size()));
            views.put(side.key(id), new DragView(drag.at().x(), drag.at().y(), feet, drag.halt()));
        }
    }
}
