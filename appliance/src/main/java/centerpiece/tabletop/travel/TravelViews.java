package centerpiece.tabletop.travel;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.state.VisibleArea;
import java.util.stream.Stream;

public final class TravelViews implements FeatureViews {

    /** One end, for those who see its ground. Its key is its place, so nothing says where it leads. */
    @Key("steps/")
    record StepsView(Point at) implements View {}

    @Key("stairs/")
    record StairsView(String id, Stairs stairs) implements View {}

    @Key("entrance")
    record EntranceView(Point at) implements View {}

    /** A character stands on stairs that lead off the scene on show. */
    @Key("on-stairs/")
    record OnStairsView(String stairs, String scene, String destination, String who) implements View {}

    private record Input(Side side, String scene, IdMap<Stairs> stairs, VisibleArea area) {}

    @Override
    public void onBoard(Board board, Views views) {
        views.part(
                new Input(board.side(), board.scene().id(), board.campaign().all(Stairs.KIND), board.area()),
                TravelViews::exposed);
        Entrance entrance = board.scene().find(Entrance.KIND);
        if (board.isDesk() && entrance != null) {
            views.put(new EntranceView(entrance.at()));
        }
    }

    @Override
    public void forDm(Visibility sight, Views views) {
        IdMap<Stairs> all = sight.campaign().all(Stairs.KIND);
        views.part(all, TravelViews::all);
        Scene live = sight.live();
        if (live != null) {
            all.forEach((id, stairs) -> stairs.from(live.id())
                    .filter(Stairs::leavesTheScene)
                    .flatMap(way -> sight.campaign().roster().stream()
                            .filter(hero -> Stream.ofNullable(live.tokens().get(hero.id()))
                                    .anyMatch(token -> way.one().holds(live, token.at())))
                            .map(hero ->
                                    new OnStairsView(id, live.id(), way.other().scene(), hero.name())))
                    .findFirst()
                    .ifPresent(asking -> views.put(id, asking)));
        }
    }

    private static void exposed(Input input, Views views) {
        input.stairs()
                .values()
                .flatMap(stairs -> stairs.from(input.scene()))
                .map(way -> way.one().at())
                .filter(input.area()::shows)
                .distinct()
                .forEach(at -> views.put(input.side().key(at.x() + "," + at.y()), new StepsView(at)));
    }

    private static void all(IdMap<Stairs> all, Views views) {
        all.forEach((id, stairs) -> views.put(id, new StairsView(id, stairs)));
    }
}
