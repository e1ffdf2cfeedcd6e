package centerpiece.tabletop.wall;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import java.util.Map;
import java.util.Set;

public final class WallViews implements FeatureViews {

    /** All that players learn of walls: the doors that they can see. It does not say whether one is locked. */
    @Key("door/")
    record DoorView(Point from, Point to, boolean open) implements View {}

    @Key("wall/")
    record WallView(Wall wall) implements View {}

    private record Input(Side side, VisibleArea area) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        views.part(new Input(board.side(), board.area()), WallViews::exposed);
        if (board.isDesk()) {
            views.parts(board.side(), board.scene().all(Wall.KIND).buckets(), WallViews::walls);
        }
    }

    private static void exposed(Input input, Views views) {
        input.area().wallIndex().doors().forEach((id, door) -> {
            if (input.area().exposes(door)) {
                views.put(input.side().key(id), new DoorView(door.from(), door.to(), door.open()));
            }
        });
    }

    private static void walls(Side desk, Map<String, Wall> walls, Views views) {
        walls.forEach((id, wall) -> views.put(id, new WallView(wall)));
    }
}
