package centerpiece.tabletop.scene;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Map;
import java.util.Set;

public final class SceneViews implements FeatureViews {

    /** It leaves out the scene's name, which may be a spoiler. */
    @Key("board/")
    record BoardView(String scene, int width, int height, boolean pictured, Grid grid, Lattice lattice)
            implements View {}

    @Key("controls")
    record ControlsView(boolean blackout, boolean panelFrozen) implements View {}

    @Key("scene/")
    record SceneCardView(String id, Setting setting, boolean live) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Fog.KIND);
    }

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
    public void forAll(Visibility visibility, Views views) {
        Controls controls = visibility.state().controls();
        views.put(new ControlsView(controls.blackout(), controls.panelFrozen()));
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.parts(
                visibility.campaign().get(Campaign.STATUS),
                visibility.campaign().scenes().buckets(),
                SceneViews::cards);
    }

    private static void cards(Campaign.Status status, Map<String, Scene> scenes, Views views) {
        scenes.forEach((id, scene) -> views.put(id, new SceneCardView(id, scene.setting(), id.equals(status.live()))));
    }
}
