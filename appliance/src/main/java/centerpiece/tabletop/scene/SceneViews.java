package centerpiece.tabletop.scene;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Visibility;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class SceneViews implements FeatureViews {

    /** It leaves out the scene's name, which may be a spoiler. */
    @Key("board/")
    record BoardView(String scene, int width, int height, boolean pictured, Grid grid, Lattice lattice)
            implements View {}

    @Key("controls")
    record ControlsView(boolean blackout, boolean panelFrozen) implements View {}

    @Key("scene/")
    record SceneCardView(String id, Setting setting, boolean live) implements View {}

    private record Cards(
            Map<String, Scene> scenes, @Nullable String live) {}

    @Override
    public void onBoard(Board board, Views views) {
        Scene scene = board.scene();
        Setting setting = scene.setting();
        views.put(
                board.side().word,
                new BoardView(
                        scene.id(),
                        setting.width(),
                        setting.height(),
                        setting.media() != null,
                        scene.grid(),
                        scene.fog().lattice()));
    }

    @Override
    public void forAll(Visibility sight, Views views) {
        Controls controls = sight.state().controls();
        views.put(new ControlsView(controls.blackout(), controls.panelFrozen()));
    }

    @Override
    public void forDm(Visibility sight, Views views) {
        String live = sight.campaign().live();
        sight.campaign().scenes().buckets().forEach(bucket -> views.part(new Cards(bucket, live), SceneViews::cards));
    }

    private static void cards(Cards cards, Views views) {
        cards.scenes()
                .forEach((id, scene) -> views.put(id, new SceneCardView(id, scene.setting(), id.equals(cards.live()))));
    }
}
