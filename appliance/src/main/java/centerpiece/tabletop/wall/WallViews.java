package centerpiece.tabletop.wall;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.state.Wall;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class WallViews {
    private WallViews() {}

    /** All that players learn of walls: the doors that they can see. It does not say whether one is locked. */
    @Key("door/")
    record DoorView(Point from, Point to, boolean open) implements View {}

    @Key("wall/")
    record WallView(Wall wall) implements View {}

    private record Input(Side side, Visibility.Cover cover) {}

    public static void doors(Side side, @Nullable Scene scene, Views views) {
        if (scene != null) {
            views.part(new Input(side, Visibility.Cover.of(scene)), WallViews::exposed);
        }
    }

    public static void forDm(Tabletop state, Views views) {
        Scene desk = state.deskScene();
        doors(Side.DESK, desk, views);
        if (desk != null) {
            desk.layout().walls().buckets().forEach(walls -> views.part(walls, WallViews::walls));
        }
    }

    private static void exposed(Input input, Views views) {
        input.cover().barriers().doors().forEach((id, door) -> {
            if (input.cover().exposes(door)) {
                views.put(input.side().key(id), new DoorView(door.from(), door.to(), door.open()));
            }
        });
    }

    private static void walls(Map<String, Wall> walls, Views views) {
        walls.forEach((id, wall) -> views.put(id, new WallView(wall)));
    }
}
