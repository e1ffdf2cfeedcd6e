package centerpiece.tabletop.trap;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Trap;
import centerpiece.tabletop.state.Visibility;
import org.jspecify.annotations.Nullable;

public final class TrapViews {
    private TrapViews() {}

    /** The mark that a sprung trap leaves, for those who see its ground. */
    @Key("scar/")
    record ScarView(Trap.Peril kind, Point from, Point to) implements View {}

    @Key("trap/")
    record TrapView(String id, Trap trap) implements View {}

    private record Input(Side side, Shelf<Trap> traps, Visibility.Cover cover) {}

    public static void scars(Side side, @Nullable Scene scene, Views views) {
        if (scene != null) {
            views.part(new Input(side, scene.layout().traps(), Visibility.Cover.of(scene)), TrapViews::exposed);
        }
    }

    public static void forDm(Tabletop state, Views views) {
        Scene desk = state.deskScene();
        scars(Side.DESK, desk, views);
        if (desk != null) {
            views.part(desk.layout().traps(), TrapViews::all);
        }
    }

    private static void exposed(Input input, Views views) {
        input.traps().forEach((id, trap) -> {
            if (input.cover().exposes(trap)) {
                views.put(input.side().key(id), new ScarView(trap.kind(), trap.from(), trap.to()));
            }
        });
    }

    private static void all(Shelf<Trap> traps, Views views) {
        traps.forEach((id, trap) -> views.put(id, new TrapView(id, trap)));
    }
}
