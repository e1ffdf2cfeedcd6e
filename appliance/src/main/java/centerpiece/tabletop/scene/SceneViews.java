package centerpiece.tabletop.scene;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class SceneViews {
    private SceneViews() {}

    /** It leaves out the scene's name, which may be a spoiler. */
    @Key("board/")
    record BoardView(String scene, int width, int height, boolean pictured, Grid grid, Lattice lattice)
            implements View {}

    @Key("controls")
    record ControlsView(boolean blackout, boolean panelFrozen) implements View {}

    @Key("scene/")
    record SceneCardView(String id, Setting setting, boolean live) implements View {}

    public static void forAll(Tabletop state, Visibility sight, Views views) {
        views.put(new ControlsView(state.blackout(), state.panelFrozen()));
        board(Side.LIVE, sight.live(), views);
    }

    public static void forDm(Tabletop state, Views views) {
        board(Side.DESK, state.deskScene(), views);
        for (Map<String, Scene> bucket : state.campaign().scenes().buckets()) {
            views.part(new Cards(bucket, state.campaign().live()), SceneViews::cards);
        }
    }

    private record Cards(
            Map<String, Scene> scenes, @Nullable String live) {}

    private static void cards(Cards cards, Views views) {
        cards.scenes()
                .forEach((id, scene) -> views.put(id, new SceneCardView(id, scene.setting(), id.equals(cards.live()))));
    }

    private static void board(Side side, @Nullable Scene scene, Views views) {
        if (scene != null) {
            Setting setting = scene.setting();
            views.put(
                    side.word,
                    new BoardView(
                            scene.id(),
                            setting.width(),
                            setting.height(),
                            setting.media() != null,
                            scene.grid(),
                            scene.fog().lattice()));
        }
    }
}
