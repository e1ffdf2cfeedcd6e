package centerpiece.tabletop.mark;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Drawing;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Marks;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Template;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class MarkViews {
    private MarkViews() {}

    /**
     * @param order players are sent none for the DM's, since a gap would count the strokes under the fog
     * @param runs its pieces, each as x, y, x, y and so on
     */
    @Key("drawing/")
    record DrawingView(String owner, int order, String colour, double width, List<List<Double>> runs) implements View {}

    /** {@code exposed}: whether players see it when its scene is live. */
    @Key("template/")
    record TemplateView(
            String owner, Template.Shape shape, Point from, Point to, int feet, String colour, boolean exposed)
            implements View {}

    /** By token, apart from the templates, so that a move into one sends next to nothing. */
    @Key("caught/")
    record CaughtView(boolean exposed) implements View {}

    @Key("house-rules")
    record HouseRulesView(HouseRules rules) implements View {}

    private record Ink(
            Side side, Shelf<Drawing> drawings, @Nullable Fog fog) {}

    private record Areas(Side side, Shelf<Template> templates, Visibility.Cover cover) {}

    private record Painted(Areas areas, Shelf<Hero> heroes) {}

    private record Catch(Areas areas, Map<String, Token> tokens) {}

    public static void forAll(Visibility sight, Views views) {
        views.put(new HouseRulesView(sight.campaign().rules()));
        draw(Side.LIVE, sight.live(), sight.campaign(), views);
    }

    /** A player's own token, where the public view leaves it out. */
    public static void forPlayer(Visibility sight, Views views) {
        Scene live = sight.live();
        Token own = live == null ? null : live.tokens().get(sight.hero());
        if (live != null && own != null && live.marks().templates().size() > 0) {
            Areas areas = areas(Side.LIVE, live);
            if (!areas.cover().exposes(own) && catching(areas, own).anyMatch(template -> isExposed(template, areas))) {
                views.put(Side.LIVE.key(own.id()), new CaughtView(true));
            }
        }
    }

    public static void forDm(Tabletop state, Views views) {
        draw(Side.DESK, state.deskScene(), state.campaign(), views);
    }

    private static void draw(Side side, @Nullable Scene scene, Campaign campaign, Views views) {
        if (scene == null) {
            return;
        }
        views.part(
                new Ink(side, scene.marks().drawings(), side == Side.LIVE ? scene.fog() : null), MarkViews::drawings);
        if (scene.marks().templates().size() > 0) {
            Areas areas = areas(side, scene);
            views.part(new Painted(areas, campaign.heroes()), MarkViews::templates);
            scene.tokens().buckets().forEach(tokens -> views.part(new Catch(areas, tokens), MarkViews::caught));
        }
    }

    private static Areas areas(Side side, Scene scene) {
        return new Areas(side, scene.marks().templates(), Visibility.Cover.of(scene));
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
            int order = fog != null && drawing.owner().equals(Marks.DM) ? 0 : drawing.order();
            if (!runs.isEmpty()) {
                views.put(
                        ink.side().key(id),
                        new DrawingView(drawing.owner(), order, drawing.colour(), drawing.width(), runs));
            }
        });
    }

    private static void templates(Painted painted, Views views) {
        Areas areas = painted.areas();
        Grid grid = areas.cover().grid();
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
                                exposed));
            }
        });
    }

    private static void caught(Catch bucket, Views views) {
        Areas areas = bucket.areas();
        for (Token token : bucket.tokens().values()) {
            List<Template> over = catching(areas, token).toList();
            boolean exposed = over.stream().anyMatch(template -> isExposed(template, areas))
                    && areas.cover().exposes(token);
            if (exposed || (areas.side() == Side.DESK && !over.isEmpty())) {
                views.put(areas.side().key(token.id()), new CaughtView(exposed));
            }
        }
    }

    private static Stream<Template> catching(Areas areas, Token token) {
        return areas.templates()
                .values()
                .filter(template -> template.catches(token, areas.cover().grid()));
    }

    /** The DM's shows once its start is in view, since that is where its caster may stand. */
    private static boolean isExposed(Template template, Areas areas) {
        return !template.owner().equals(Marks.DM) || areas.cover().shows(template.from());
    }
}
