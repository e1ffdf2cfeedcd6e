package centerpiece.tabletop.travel;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.List;
import java.util.Set;

public final class TravelViews implements FeatureViews {

    /** One end, for those who see its ground. Its key is its place, so nothing says where it leads. */
    @Key("steps/")
    record StepsView(Point at) implements View {}

    @Key("stairs/")
    record StairsView(String id, Stairs stairs) implements View {}

    @Key("entrance")
    record EntranceView(Point at) implements View {}

    /** A character stands on stairs that lead off the scene that its player is shown. */
    @Key("on-stairs/")
    record OnStairsView(String stairs, String scene, String destination, String hero, String who, boolean alone)
            implements View {}

    /** For the DM, while the party is split: who is on this scene. */
    @Key("group/")
    record GroupView(String scene, List<String> heroes) implements View {}

    private record Input(Side side, String scene, IdMap<Stairs> stairs, VisibleArea area) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }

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
    public void forDm(Visibility visibility, Views views) {
        IdMap<Stairs> all = visibility.campaign().all(Stairs.KIND);
        views.part(all, TravelViews::all);
        Campaign campaign = visibility.campaign();
        List<String> occupied = campaign.occupied();
        for (String scene : occupied.size() > 1 ? occupied : List.<String>of()) {
            views.put(
                    scene,
                    new GroupView(
                            scene,
                            campaign.groupOn(scene).stream().map(Hero::id).toList()));
        }
        for (Scene scene :
                all.size() == 0 ? List.<Scene>of() : Visibility.onShow(visibility.state(), visibility.attendance())) {
            List<Hero> group = campaign.groupOn(scene.id());
            all.forEach((id, stairs) -> stairs.from(scene.id())
                    .filter(Stairs::leavesTheScene)
                    .flatMap(way -> group.stream()
                            .filter(hero -> way.one()
                                    .holds(scene, scene.token(hero.id()).at()))
                            .map(hero -> new OnStairsView(
                                    id, scene.id(), way.other().scene(), hero.id(), hero.name(), group.size() == 1)))
                    .findFirst()
                    .ifPresent(asking ->
                            views.put(scene.id().equals(campaign.live()) ? id : id + "/" + scene.id(), asking)));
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
