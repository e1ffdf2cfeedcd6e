package centerpiece.tabletop.mat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Fields;
import centerpiece.game.Key;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.MatCommand;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Stage;
import centerpiece.tabletop.state.Staging;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

public final class MatRules {

    /** Up to a third, the four corners cannot fold the picture over. */
    private static final double MAX_PULL = 0.3;

    private MatRules() {}

    @Key("mat")
    record MatView(Stage.Mat mat, boolean pattern) implements View {}

    /** The middle of a locked projector. */
    @Key("anchor/")
    record AnchorView(double x, double y) implements View {}

    /** For drawing the projector's frame. Absent while none is connected. */
    @Key("projector")
    record ProjectorView(Stage.Extent extent) implements View {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, MatCommand command) {
        Stage stage = state.stage();
        return Outcome.of(
                switch (command) {
                    case MatCommand.OfferScreen offer -> state.with(offer(stage, actor, offer));
                    case MatCommand.SetMatMode set ->
                        state.with(
                                stage.with(new Stage.Mat(set.mode(), stage.mat().calibration())));
                    case MatCommand.CalibrateMat set ->
                        state.with(stage.with(new Stage.Mat(
                                stage.mat().mode(),
                                checked(Fields.changed(stage.mat().calibration(), set.calibration(), set.only())))));
                    case MatCommand.ShowMatPattern show ->
                        state.with(stage.withCalibrator(show.on() ? actor.connection() : null));
                    case MatCommand.PanMat pan -> {
                        Scene scene = state.scene(pan.scene());
                        Staging.Corner anchor =
                                nearest(scene.grid(), scene.inside(pan.to().checked()));
                        yield state.with(
                                scene.edit(draft -> draft.staging = new Staging(draft.staging.ambience(), anchor)));
                    }
                });
    }

    public static Tabletop disconnected(Tabletop state, String connection) {
        Stage stage = state.stage();
        Stage next = stage.withScreens(Copies.minus(
                        stage.screens(), screen -> screen.actor().connection().equals(connection)))
                .withCalibrator(connection.equals(stage.calibrator()) ? null : stage.calibrator());
        return next.equals(stage) ? state : state.with(next);
    }

    public static void forAll(Tabletop state, Visibility sight, Views views) {
        views.put(new MatView(state.stage().mat(), state.stage().calibrator() != null));
        // Until it is locked, the anchor is only the DM's plan.
        if (state.stage().mat().mode() == Stage.Mat.Mode.LOCKED) {
            anchor(Side.LIVE, sight.live(), views);
        }
    }

    public static void forDm(Tabletop state, Views views) {
        anchor(Side.DESK, state.deskScene(), views);
        state.stage().first(Role.PROJECTOR).ifPresent(screen -> views.put(new ProjectorView(screen.extent())));
    }

    private static void anchor(Side side, @Nullable Scene scene, Views views) {
        if (scene != null) {
            Grid grid = scene.grid();
            Staging.Corner corner = requireNonNullElse(
                    scene.staging().anchor(),
                    nearest(
                            grid,
                            new Point(
                                    scene.setting().width() / 2.0,
                                    scene.setting().height() / 2.0)));
            views.put(
                    side.word,
                    new AnchorView(
                            grid.offsetX() + corner.col() * grid.size(), grid.offsetY() + corner.row() * grid.size()));
        }
    }

    private static Staging.Corner nearest(Grid grid, Point at) {
        return new Staging.Corner((int) Math.round((at.x() - grid.offsetX()) / grid.size()), (int)
                Math.round((at.y() - grid.offsetY()) / grid.size()));
    }

    private static Stage offer(Stage stage, Actor actor, MatCommand.OfferScreen offer) {
        Stage.Extent extent = offer.extent();
        DoubleStream.of(extent.width(), extent.height(), extent.diagonal())
                .forEach(length -> Require.between("A screen's size", length, 1, 100_000));
        return stage.with(
                new Stage.Screen(actor, Require.line("The pass", offer.pass(), 64), offer.onBox(), extent, List.of()));
    }

    private static Stage.Mat.Calibration checked(Stage.Mat.Calibration wanted) {
        Double diagonal = wanted.diagonal();
        if (diagonal != null) {
            Require.between("The screen's diagonal in inches", diagonal, 5, 300);
        }
        Require.between("The stretch", wanted.stretch(), 0.5, 2);
        Require.between("The quarter turns", wanted.quarterTurns(), 0, 3);
        if (wanted.corners().size() != 4) {
            throw Refusal.invalid("The picture has four corners.");
        }
        wanted.corners().stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                .forEach(pull -> Require.between("A corner's pull", pull, 0, MAX_PULL));
        return wanted;
    }
}
