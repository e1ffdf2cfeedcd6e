package centerpiece.tabletop.action;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.Extras;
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
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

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
                        new Point(
                                maker.at().x() + Math.hypot(reach + edge, edge),
                                maker.at().y()));
            case CUBE ->
                List.of(
                        new Point(at.x() - reach / 2, at.y() - reach / 2),
                        new Point(at.x() + reach / 2, at.y() + reach / 2));
            case CUBE_BESIDE -> {
                double away = reach / 2 + edge + grid.size() / 2;
                double across = at.x() - maker.at().x();
                double down = at.y() - maker.at().y();
                double far = Math.max(Math.abs(across), Math.abs(down));
                if (far < 1) {
                    throw Refusal.invalid("Aim it away from {0}.", maker.label());
                }
                // It slides round its maker a square at a time.
                var centre = new Point(
                        maker.at().x() + away * across / far, maker.at().y() + away * down / far);
                Point snapped = grid.snap() ? grid.snapped(centre, reach / grid.size()) : centre;
                yield List.of(
                        new Point(snapped.x() - reach / 2, snapped.y() - reach / 2),
                        new Point(snapped.x() + reach / 2, snapped.y() + reach / 2));
            }
            case CONE, LINE, WIDE_LINE -> {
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
            case CUBE, CUBE_BESIDE -> Template.Shape.CUBE;
            case CONE -> Template.Shape.CONE;
            case LINE -> Template.Shape.LINE;
            case WIDE_LINE -> Template.Shape.WIDE_LINE;
        };
    }

    /** The living creatures inside it, but for those behind a wall from its start. */
    static List<Piece> caught(Tabletop state, Scene scene, Template template) {
        return state.campaign()
                .pieces(scene)
                .filter(catching(state, scene, template))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .limit(Result.MAX_TARGETS)
                .toList();
    }

    /** Those within an area's feet of a creature, counted as reach is, with no template laid. */
    static List<Piece> around(Tabletop state, Scene scene, Area area, Piece centre) {
        return state.campaign()
                .pieces(scene)
                .filter(piece -> isTarget(piece)
                        && Encounter.feet(scene.grid(), centre, piece) <= area.feet()
                        && !VisibleArea.of(state, scene).wallIndex().blocks(centre.at(), piece.at()))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .limit(Result.MAX_TARGETS)
                .toList();
    }

    private static boolean isTarget(Piece piece) {
        return !piece.creature().dead() && !piece.creature().is(Look.Kind.ITEM);
    }

    static Predicate<Piece> catching(Tabletop state, Scene scene, Template template) {
        Point origin =
                template.shape() == Template.Shape.CUBE ? template.from().towards(template.to(), 0.5) : template.from();
        return piece -> isTarget(piece)
                && template.catches(piece, scene.grid())
                && !VisibleArea.of(state, scene).wallIndex().blocks(origin, piece.at());
    }

    /** Whether an area of this effect leaves a creature in it alone. */
    static boolean spares(ActionEffect effect, Piece maker, Piece piece) {
        boolean sparesMaker = effect.has(Extras.Way.SPARES_USER)
                || (effect.area() != null
                        && effect.area().form() != Area.Form.SPHERE
                        && effect.area().form() != Area.Form.CUBE
                        && !effect.has(Extras.Way.STAYS)
                        && !effect.helps());
        return (sparesMaker && piece.id().equals(maker.id()))
                || (effect.has(Extras.Way.FOES_ONLY) && !Encounter.areFoes(maker, piece))
                || (effect.has(Extras.Way.FRIENDS_ONLY) && Encounter.areFoes(maker, piece));
    }
}
