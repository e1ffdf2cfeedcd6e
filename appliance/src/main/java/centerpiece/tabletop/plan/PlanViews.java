package centerpiece.tabletop.plan;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The plan itself is in no view. The DM's builder fetches it. */
public final class PlanViews implements FeatureViews {
    /** It changes when the picture of a built scene does, so that screens fetch their tiles again. */
    @Key("edition/")
    record EditionView(int revision) implements View {}

    /** For the DM, under the id of each scene that the builder can open. */
    @Key("built/")
    record BuiltView(int revision) implements View {}

    /** The picture shows wall where a secret door is, so screens draw the gap once it is open and seen. */
    @Key("gap/")
    record GapView(Point from, Point to) implements View {}

    private record SecretDoors(Side side, VisibleArea area) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        SavedPlan saved = board.scene().find(SavedPlan.KIND);
        if (saved != null) {
            views.put(board.side().word, new EditionView(saved.revision()));
            views.part(new SecretDoors(board.side(), board.area()), PlanViews::gaps);
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.parts(Side.DESK, visibility.campaign().scenes().buckets(), PlanViews::cards);
    }

    private static void cards(Side desk, Map<String, Scene> scenes, Views views) {
        scenes.forEach((id, scene) -> Stream.ofNullable(scene.find(SavedPlan.KIND))
                .forEach(saved -> views.put(id, new BuiltView(saved.revision()))));
    }

    private static void gaps(SecretDoors input, Views views) {
        input.area().wallIndex().openSecretDoors().forEach((id, wall) -> {
            if (input.side() == Side.DESK
                    || input.area().exposes(new Wall(Wall.Sort.DOOR, wall.from(), wall.to(), true, false))) {
                views.put(input.side().key(id), new GapView(wall.from(), wall.to()));
            }
        });
    }
}
