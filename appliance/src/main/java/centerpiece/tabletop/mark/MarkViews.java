package centerpiece.tabletop.mark;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class MarkViews implements FeatureViews {

    /**
     * @param order players are sent none for the DM's, since a gap would count the strokes under the fog
     * @param runs its pieces, each as x, y, x, y and so on
     */
    @Key("drawing/")
    record DrawingView(String owner, int order, String colour, double width, List<List<Double>> runs) implements View {}

    /** {@code exposed}: whether players see it when its scene is live. */
    @Key("template/")
    record TemplateView(
            String owner,
            Template.Shape shape,
            Point from,
            Point to,
            int feet,
            String colour,
            @Nullable Element element,
            boolean exposed)
            implements View {}

    /** By token, apart from the templates, so that a move into one sends next to nothing. */
    @Key("caught/")
    record CaughtView(boolean exposed) implements View {}

    @Key("house-rules")
    record HouseRulesView(HouseRules rules) implements View {}

    private record Ink(
            Side side, IdMap<Drawing> drawings, @Nullable Fog fog) {}

    private record Areas(Side side, IdMap<Template> templates, VisibleArea area) {}

    private record Painted(Areas areas, IdMap<Hero> heroes) {}

    private record Catch(Areas areas, Board.Surroundings around) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA, Fog.KIND);
    }

    @Override
    public void onBoard(Board board, Views views) {
        Scene scene = board.scene();
        views.part(
                new Ink(board.side(), scene.all(Drawing.KIND), board.isDesk() ? null : scene.fog()),
                MarkViews::drawings);
        if (scene.all(Template.KIND).size() > 0) {
            var areas = new Areas(board.side(), scene.all(Template.KIND), board.area());
            views.part(new Painted(areas, board.campaign().heroes()), MarkViews::templates);
            board.groups()
                    .forEach(
                            group -> views.parts(new Catch(areas, group.around()), group.buckets(), MarkViews::caught));
        }
    }

    @Override
    public void forAll(Visibility visibility, Views views) {
        views.put(new HouseRulesView(visibility.campaign().get(HouseRules.KIND)));
    }

    /** A player's own token, where the public view leaves it out. */
    @Override
    public void forOne(Visibility visibility, Views views) {
        Scene live = visibility.live();
        Piece own = live == null || live.all(Template.KIND).size() == 0 ? null : visibility.own();
        if (live != null && own != null) {
            var areas = new Areas(Side.LIVE, live.all(Template.KIND), visibility.area(live));
            if (!areas.area().exposes(own) && catching(areas, own).anyMatch(template -> isExposed(template, areas))) {
                views.put(Side.LIVE.key(own.id()), new CaughtView(true));
            }
        }
    }

    private static void drawings(Ink ink, Views views) {
        ink.drawings().forEach((id, drawing) -> {
            Fog fog = ink.fog();
            List<List<Double>> runs = (fog == null ? List.of(drawing.points()) : FogCut.revealed(drawing.points(), fog))
                    .stream()
                            .map(run -> run.stream()
                                    .flatMap(point -> Stream.of(point.x(), point.y()))
                                    .toList())
                            .toList();
            int order = fog != null && drawing.owner().equals(Owners.DM) ? 0 : drawing.order();
            if (!runs.isEmpty()) {
                views.put(
                        ink.side().key(id),
                        new DrawingView(drawing.owner(), order, drawing.colour(), drawing.width(), runs));
            }
        });
    }

    private static void templates(Painted painted, Views views) {
        Areas areas = painted.areas();
        Grid grid = areas.area().grid();
        areas.templates().forEach((id, template) -> {
            boolean exposed = isExposed(template, areas);
            if (exposed || areas.side() == Side.DESK) {
                views.put(
                        areas.side().key(id),
                        new TemplateView(
                                template.owner(),
                                template.shape(),
                                template.from(),
                                template.to(),
                                (int) Math.round(template.reach() / grid.size() * grid.feet()),
                                MarkRules.colour(painted.heroes(), template.owner()),
                                template.element(),
                                exposed));
            }
        });
    }

    private static void caught(Catch input, Map<String, Token> tokens, Views views) {
        Areas areas = input.areas();
        List<Template> all = areas.templates().values().toList();
        Map<String, Token> near = new HashMap<>();
        tokens.forEach((id, token) -> {
            for (Template template : all) {
                if (template.isNear(token.at(), areas.area().grid())) {
                    near.put(id, token);
                }
            }
        });
        for (Piece token : input.around().pieces(near)) {
            List<Template> over = catching(areas, token).toList();
            boolean exposed = over.stream().anyMatch(template -> isExposed(template, areas))
                    && areas.area().exposes(token);
            if (exposed || (areas.side() == Side.DESK && !over.isEmpty())) {
                views.put(areas.side().key(token.id()), new CaughtView(exposed));
            }
        }
    }

    private static Stream<Template> catching(Areas areas, Piece token) {
        return areas.templates()
                .values()
                .filter(template -> template.catches(token, areas.area().grid()));
    }

    /** The DM's shows once its start is in view, since that is where its caster may stand. */
    private static boolean isExposed(Template template, Areas areas) {
        return template.unseenMaker() == null
                && (!template.owner().equals(Owners.DM) || areas.area().shows(template.from()));
    }
}
