package centerpiece.tabletop.fog;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.function.Consumer;

public final class FogRules implements Rules<FogCommand> {
    public static final int MAX_CELLS = 2500;
    public static final int MAX_CORNERS = 500;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, FogCommand command, Moment moment) {
        return Outcome.of(state.with(
                switch (command) {
                    case FogCommand.PaintFogCells paint -> paintCells(state.scene(paint.scene()), paint);
                    case FogCommand.PaintFogArea paint -> paintArea(state.scene(paint.scene()), paint);
                    case FogCommand.FillFog fill ->
                        paint(state.scene(fill.scene()), brush -> brush.fill(fill.reveal()));
                }));
    }

    /** Paints a scene's fog, on the lattice of its grid as that is now. */
    public static Scene paint(Scene scene, Consumer<Brush> strokes) {
        int width = scene.setting().width();
        int height = scene.setting().height();
        var brush = new Brush(scene.fog().on(Lattice.over(scene.grid(), width, height), width, height));
        strokes.accept(brush);
        return scene.with(Fog.KIND, brush.fog());
    }

    /** With its fog on the lattice of its grid as that is now. */
    public static Scene refit(Scene scene) {
        Lattice lattice = Lattice.over(
                scene.grid(), scene.setting().width(), scene.setting().height());
        return lattice.equals(scene.fog().lattice()) ? scene : paint(scene, brush -> {});
    }

    private static Scene paintCells(Scene scene, FogCommand.PaintFogCells paint) {
        Require.between("The number of squares", paint.cells().size(), 1, MAX_CELLS);
        Grid grid = scene.grid();
        return paint(
                scene,
                brush -> paint.cells().forEach(cell -> {
                    Point corner = grid.corner(cell.col(), cell.row()).checked();
                    brush.square(corner, grid.size(), paint.reveal());
                }));
    }

    private static Scene paintArea(Scene scene, FogCommand.PaintFogArea paint) {
        Require.between("The number of corners", paint.outline().size(), 3, MAX_CORNERS);
        List<Point> outline = paint.outline().stream().map(Point::checked).toList();
        return paint(scene, brush -> brush.polygon(outline, paint.reveal()));
    }
}
