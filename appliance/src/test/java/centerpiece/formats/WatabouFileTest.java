package centerpiece.formats;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import centerpiece.game.Refusal;
import centerpiece.tabletop.plan.Contents;
import centerpiece.tabletop.plan.Layout;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PropKind;
import centerpiece.tabletop.plan.Stroke;
import centerpiece.tabletop.plan.Survey;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatabouFileTest {
    private static final String SMALL = """
            {"title": "Mole Hall", "story": "Dug by moles.",
             "rects": [{"x": -5, "y": -1, "w": 3, "h": 3}, {"x": -2, "y": 0, "w": 1, "h": 1}, {"x": -1, "y": -2, "w": 5, "h": 5, "rotunda": true},
                       {"x": -4, "y": 2, "w": 1, "h": 1}, {"x": -4, "y": -2, "w": 1, "h": 1}, {"x": -5, "y": -5, "w": 3, "h": 3}],
             "doors": [{"x": -2, "y": 0, "dir": {"x": 1, "y": 0}, "type": 1}, {"x": -4, "y": 2, "dir": {"x": 0, "y": -1}, "type": 3},
                       {"x": -4, "y": -2, "dir": {"x": 0, "y": -1}, "type": 6}],
             "notes": [{"text": "A spade.", "ref": "1", "pos": {"x": 1.5, "y": 0.5}}, {"text": "Claw marks.", "ref": "2", "pos": {"x": -1.5, "y": 0.5}}],
             "columns": [{"x": 1, "y": 0}], "water": [{"x": -5, "y": -5}, {"x": -4, "y": -5}]}""";

    @Test
    void itBringsFloorsDoorsNotesAndTheWayIn() {
        Plan plan = WatabouFile.read(SMALL);
        Survey survey = Survey.of(plan);

        assertThat(List.of(plan.cols(), plan.rows())).containsExactly(13, 12);
        assertThat(survey.rooms()).hasSize(3);
        assertThat(survey.walls())
                .contains(
                        Wall.of(Wall.Sort.DOOR, new Point(5.25, 6.75), new Point(5.25, 8.25)),
                        Wall.of(Wall.Sort.SECRET_DOOR, new Point(2.75, 5.75), new Point(4.25, 5.75)));
        assertThat(plan.entrance()).isEqualTo(new Point(3.5, 9.5));
        assertThat(plan.props()).containsExactly(new Plan.Prop(PropKind.PILLAR, new Point(8, 7), 0));
        assertThat(survey.layout().grounds())
                .extracting(Layout.Ground::paint)
                .containsExactly(Stroke.Paint.WATER, Stroke.Paint.STAIRS);
        assertThat(plan.contents())
                .isEqualTo(Contents.of(
                        "Mole Hall",
                        "Dug by moles.",
                        List.of(new Contents.RoomText("room-2", "1. Room", "A spade.")),
                        List.of(new Contents.Remark("2. Note", "Claw marks.", new Point(5.5, 7.5)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "w": 3,         | "w": 0,         | rectangle 1 is 0 by 3 squares
            "w": 3,         | "w": "wide",    | rectangle 1 needs a number from -10000 to 10000 as its "w"
            "w": 3,         | "w": 2.5,       | rectangle 1 needs a whole number as its "w"
            "w": 3,         | "w": 300,       | That dungeon needs 304 by 12 squares. The limit is 100 a side.
            "dir": {"x": 1, | "dir": {"x": 2, | door 1 faces no one way
            "y": 0, "dir"   | "y": 1, "dir"   | door 1 is not on any floor
            "pos"           | "at"            | the "pos" of note 1 needs a number
            "rects"         | "floors"        | it has no "rects"
            "doors": [      | "doors": {      | The JSON is broken at line 4
            """)
    void aDamagedFileNamesTheCause(String good, String bad, String cause) {
        assertThatThrownBy(() -> WatabouFile.read(SMALL.replace(good, bad)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"abbey_of_the_great_witch, 0, 4", "chapel_of_the_void_god, 2, 10"})
    void realExportsComeInWhole(String name, int secrets, int notes) throws IOException {
        Path file = Path.of(requireNonNullElse(System.getenv("CENTERPIECE_SAMPLES"), ""), "watabou", name + ".json");
        assumeTrue(Files.exists(file), "CENTERPIECE_SAMPLES does not name a folder with One Page Dungeon exports");
        Plan plan = WatabouFile.read(Files.readString(file));

        assertThat(Survey.of(plan).layout().doorways())
                .hasSameSizeAs(plan.openings())
                .filteredOn(door -> door.kind() == Wall.Sort.SECRET_DOOR)
                .hasSize(secrets);
        assertThat(plan.contents().rooms().size() + plan.contents().remarks().size())
                .isEqualTo(notes);
    }

    @Test
    void tooMuchOfAnythingIsRefusedByItsLimit() {
        String hall = "{x:0,y:0,w:96,h:96},";
        assertThatThrownBy(() -> WatabouFile.read("{rects:[" + hall.repeat(300) + "]}"))
                .hasMessage("The limit is 200 rooms in a plan.");
        assertThatThrownBy(() -> WatabouFile.read("{rects:[" + hall.repeat(40_000) + "]}"))
                .hasMessage("That dungeon has 40000 rectangles. The limit is 1000.");
    }
}
