package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import centerpiece.game.Refusal;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FogTest extends Fixture {
    private String picture() {
        return IntStream.range(0, 5)
                .mapToObj(row -> IntStream.range(0, 14)
                                .mapToObj(col -> state().fog().reveals(cell(col, row)) ? "." : "#")
                                .collect(Collectors.joining())
                        + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void cellsRectanglesAndPolygonsRevealAndHide() {
        dm.ok(new FogCommand.PaintFogCells(
                scene, true, List.of(new FogCommand.Cell(12, 1), new FogCommand.Cell(-7, 900))));
        paint(false, 7, 3, 9, 5);
        dm.ok(new FogCommand.PaintFogArea(
                scene, false, List.of(new Point(0, 0), new Point(450, 0), new Point(0, 450))));
        assertThat(picture()).isEqualTo("""
                ####......####
                ###.......##.#
                ##........####
                #......##.####
                .......##.####
                """);
    }

    @Test
    void refittingTheGridNeverLiftsFog() {
        Fog before = state().fog();
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(73.37, -1019.5, 12.25, 5, true, true), null));
        assertThat(state().fog()).isEqualTo(before);
        dm.ok(new FogCommand.PaintFogCells(scene, true, List.of(new FogCommand.Cell(0, 0))));
        assertThat(state().fog().revealsAll(0, 0, 980, 1000)).isTrue();
        assertThat(IntStream.range(1000, 2000)).noneMatch(x -> state().fog().reveals(new Point(x, 500)));
    }

    @Test
    void aFractionalGridDoesNotDrift() {
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(10.37, 3.2, 0, 5, true, true), null));
        ann.ok(walk(fighter, new Point(1975, 1)));
        assertThat(place(ann, fighter).x()).isCloseTo(3.2 + 190.5 * 10.37, within(0.06));
    }

    @Test
    void allScenesTogetherHaveALimit() {
        var vast = new SceneCommand.AddBlankScene("Vast", "", 400, 400);
        IntStream.range(0, 24).forEach(unused -> dm.ok(vast));
        assertThat(dm.refused(vast, Refusal.Reason.TOO_LARGE)).contains("over all scenes");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -5, 4.9, 1e300})
    void anUnusableGridIsRefused(double size) {
        assertThat(dm.refused(new SceneCommand.SetGrid(scene, Grid.of(size), null), Refusal.Reason.INVALID))
                .contains("400 squares");
    }
}
