package centerpiece.tabletop.mat;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

public final class MatRules implements Rules<MatCommand> {

    /** Up to a third, the four corners cannot fold the picture over. */
    private static final double MAX_PULL = 0.3;

    /** The connection of the DM who has the test pattern up. */
    static final Unsaved<Optional<String>> CALIBRATOR = Unsaved.ofTheBox(Optional.empty());

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, MatCommand command, Moment moment) {
        Mat mat = state.get(Mat.KIND);
        return Outcome.of(
                switch (command) {
                    case MatCommand.OfferScreen offer -> offered(actor, offer).listedIn(state);
                    case MatCommand.SetMatMode set -> state.with(Mat.KIND, new Mat(set.mode(), mat.calibration()));
                    case MatCommand.SetMiniatures set ->
                        state.with(
                                Miniatures.KIND,
                                Fields.changed(state.get(Miniatures.KIND), set.miniatures(), set.only()));
                    case MatCommand.CalibrateMat set ->
                        state.with(
                                Mat.KIND,
                                new Mat(
                                        mat.mode(),
                                        checked(Fields.changed(mat.calibration(), set.calibration(), set.only()))));
                    case MatCommand.ShowMatPattern show ->
                        state.with(CALIBRATOR, show.on() ? Optional.of(actor.connection()) : Optional.empty());
                    case MatCommand.PanMat pan -> {
                        Scene scene = state.scene(pan.scene());
                        yield state.with(scene.with(
                                Anchor.KIND,
                                Anchor.nearest(
                                        scene.grid(), scene.inside(pan.to().checked()))));
                    }
                });
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        if (!(event instanceof Event.Disconnected gone)) {
            return state;
        }
        return state.with(OfferedScreen.ALL, Copies.without(state.get(OfferedScreen.ALL), gone.connection()))
                .with(CALIBRATOR, state.get(CALIBRATOR).filter(connection -> !connection.equals(gone.connection())));
    }

    private static OfferedScreen offered(Actor actor, MatCommand.OfferScreen offer) {
        Extent extent = offer.extent();
        DoubleStream.of(extent.width(), extent.height(), extent.diagonal())
                .forEach(length -> Require.between("A screen's size", length, 1, 100_000));
        return new OfferedScreen(actor, Require.line("The pass", offer.pass(), 64), offer.onBox(), extent, List.of());
    }

    private static Mat.Calibration checked(Mat.Calibration wanted) {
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
