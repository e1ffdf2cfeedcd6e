package centerpiece.tabletop;

import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.tabletop.state.Area;
import centerpiece.tabletop.state.Layout;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Sight;
import centerpiece.tabletop.state.Trap;
import centerpiece.tabletop.state.Vision;
import centerpiece.tabletop.state.Wall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A scene's layout as rows. Walls go a bucket to a row, so that saving a move need not look at each of thousands. */
final class LayoutRows {
    private LayoutRows() {}

    record WallsRow(Map<String, Wall> walls) {}

    static void write(String scene, Layout layout, Rows rows) {
        List<Map<String, Wall>> buckets = layout.walls().buckets();
        for (int i = 0; i < buckets.size(); i++) {
            if (!buckets.get(i).isEmpty()) {
                rows.put("walls/" + scene + "/" + i, new WallsRow(buckets.get(i)));
            }
        }
        if (!layout.sight().equals(Sight.OFF)) {
            rows.put("sight/" + scene, layout.sight());
        }
        layout.rooms().forEach((id, room) -> rows.put("room/" + scene + "/" + id, room));
        layout.traps().forEach((id, trap) -> rows.put("trap/" + scene + "/" + id, trap));
    }

    static Layout read(String scene, Saved saved) {
        Map<String, Wall> walls = new HashMap<>();
        saved.all("walls/" + scene + "/", WallsRow.class).values().forEach(row -> walls.putAll(row.walls()));
        return new Layout(
                Shelf.of(walls),
                saved.one("sight/" + scene, Sight.class).orElse(Sight.OFF),
                Shelf.of(saved.all("room/" + scene + "/", Area.class)),
                Shelf.of(saved.all("trap/" + scene + "/", Trap.class)),
                Vision.NONE);
    }
}
