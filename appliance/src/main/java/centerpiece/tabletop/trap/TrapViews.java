package centerpiece.tabletop.trap;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.Set;

public final class TrapViews implements FeatureViews {

    /** The mark that a sprung trap leaves, for those who see its ground. */
    @Key("scar/")
    record ScarView(Trap.Peril kind, Point from, Point to) implements View {}

    @Key("trap/")
    record TrapView(String id, Trap trap) implements View {}

    private record Input(Side side, IdMap<Trap> traps, VisibleArea area) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        IdMap<Trap> traps = board.scene().all(Trap.KIND);
        views.part(new Input(board.side(), traps, board.area()), TrapViews::exposed);
        if (board.isDesk()) {
            views.part(traps, TrapViews::all);
        }
    }

    private static void exposed(Input input, Views views) {
        input.traps().forEach((id, trap) -> {
            if (trap.showsIn(input.area())) {
                views.put(input.side().key(id), new ScarView(trap.kind(), trap.from(), trap.to()));
            }
        });
    }

    private static void all(IdMap<Trap> traps, Views views) {
        traps.forEach((id, trap) -> views.put(id, new TrapView(id, trap)));
    }
}
