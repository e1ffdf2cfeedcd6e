package centerpiece.tabletop.action;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.game.Effect;
import centerpiece.game.Refusal;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallIndex;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;

/** Where an action reaches on the map. */
final class Aiming {
    /** For whoever is aiming: where the area would lie. */
    @JsonTypeName("aim")
    record Aim(Area area, Template.Shape shape, Point from, Point to) implements Effect {}

    private Aiming() {}

    static Aim outline(Visibility visibility, ActionCommand.AimArea aim) {
        Scene scene = visibility.scene(aim.scene());
        var laid = template(
                aim.area(),
                visibility.controlled(scene, aim.token()),
                scene.inside(aim.at().checked()),
                scene);
        return new Aim(aim.area(), laid.shape(), laid.from(), laid.to());
    }

    /** A sphere or a cube is centred on the point. A cone or a line starts at its maker and goes towards it. */
    static MarkCommand.PlaceTemplate template(Area area, Piece maker, Point at, Scene scene) {
        Grid grid = scene.grid();
        double reach = area.feet() * grid.size() / grid.feet();
        double gap = Math.hypot(at.x() - maker.at().x(), at.y() - maker.at().y());
        double edge = grid.bulk(maker.look().size().span);
        List<Point> ends = switch (area.form()) {
            case SPHERE -> List.of(at, new Point(at.x() + reach, at.y()));
            case EMANATION ->
                List.of(
                        maker.at(),
                        new Point(maker.at().x() + reach + edge, maker.at().y()));
            case CUBE ->
                List.of(
                        new Point(at.x() - reach / 2, at.y() - reach / 2),
                        new Point(at.x() + reach / 2, at.y() + reach / 2));
            case CONE, LINE -> {
                if (gap < 1) {
                    throw Refusal.invalid("Aim it away from {0}.", maker.label());
                }
                yield List.of(maker.at().towards(at, edge / gap), maker.at().towards(at, (edge + reach) / gap));
            }
        };
        return new MarkCommand.PlaceTemplate(scene.id(), shape(area), ends.getFirst(), ends.getLast());
    }

    /** Once it has taken effect, a sphere or a cube shows even if its maker does not. The other forms start where the maker stands. */
    static Template landed(Template template, ActionEffect effect) {
        Area area = effect.area();
        return area != null && (area.form() == Area.Form.SPHERE || area.form() == Area.Form.CUBE)
                ? template.revealed()
                : template;
    }

    private static Template.Shape shape(Area area) {
        return switch (area.form()) {
            case SPHERE, EMANATION -> Template.Shape.SPHERE;
            case CUBE -> Template.Shape.CUBE;
            case CONE -> Template.Shape.CONE;
            case LINE -> Template.Shape.LINE;
        };
    }

    /** The living creatures inside it, but for those behind a wall from its start. */
    static List<Piece> caught(Tabletop state, Scene scene, Template template) {
        WallIndex walls = VisibleArea.of(state, scene).wallIndex();
        Point origin =
                template.shape() == Template.Shape.CUBE ? template.from().towards(template.to(), 0.5) : template.from();
        return state.campaign()
                .pieces(scene)
                .filter(piece -> !piece.creature().dead()
                        && !piece.creature().is(Look.Kind.ITEM)
                        && template.catches(piece, scene.grid())
                        && !walls.blocks(origin, piece.at()))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .limit(Result.MAX_TARGETS)
                .toList();
    }

    static boolean areAdjacent(Piece one, Piece other, Grid grid) {
        return grid.gap(
                        one.at(),
                        one.look().size().span,
                        other.at(),
                        other.look().size().span)
                < 0.75;
    }
}
