package centerpiece.tabletop;

import static centerpiece.tabletop.mark.Template.Shape.CONE;
import static centerpiece.tabletop.mark.Template.Shape.CUBE;
import static centerpiece.tabletop.mark.Template.Shape.LINE;
import static centerpiece.tabletop.mark.Template.Shape.SPHERE;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.mark.Drawing;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Weapon;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarksTest extends Fixture {
    private MarkCommand.Draw stroke(double... places) {
        return new MarkCommand.Draw(
                scene,
                "#000000",
                0.1,
                IntStream.range(0, places.length / 2)
                        .mapToObj(i -> new Point(places[2 * i], places[2 * i + 1]))
                        .toList());
    }

    private void letPlayersDraw() {
        dm.ok(new MarkCommand.SetHouseRules(new HouseRules(HouseRules.Diagonals.EQUAL, true, null, null), null));
    }

    private MarkCommand.PlaceTemplate template(Template.Shape shape, Point from, Point to) {
        return new MarkCommand.PlaceTemplate(scene, shape, from, to);
    }

    /** The squares of a 7 by 7 block in which a token would be caught. */
    private static String caught(Template.Shape shape, Point from, Point to) {
        var creature = Creature.of(
                new Look("Rat", Look.Kind.ENEMY, "#aa0000", "rat", null, Look.Size.MEDIUM),
                new Stats(1, 1, 1, 0),
                Weapon.BLADE);
        var template = new Template("t", Owners.DM, 0, shape, from, to, null, null);
        return IntStream.range(0, 7)
                .mapToObj(row -> IntStream.range(0, 7)
                        .mapToObj(col ->
                                template.catches(new Piece(Token.of("r", null, cell(col, row)), creature), Grid.of(100))
                                        ? "#"
                                        : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void eachShapeCatchesItsSquaresAndSparesItsCaster() {
        assertThat(caught(SPHERE, new Point(300, 300), new Point(500, 300)))
                .isEqualTo("....... ..##... .####.. .####.. ..##... ....... .......");
        assertThat(caught(CONE, cell(0, 3), cell(4, 3)))
                .isEqualTo("....... ....#.. ..###.. .####.. ..###.. ....#.. .......");
        assertThat(caught(LINE, cell(0, 0), cell(3, 3)))
                .isEqualTo("....... .#..... ..#.... ...#... ....... ....... .......");
        assertThat(caught(CUBE, new Point(400, 100), new Point(200, 300)))
                .isEqualTo("....... ..##... ..##... ....... ....... ....... .......");
    }

    @ParameterizedTest
    @CsvSource({"EQUAL, 20", "ALTERNATING, 25", "DOUBLE, 35", "EXACT, 25"})
    void rulersAndDragsCountDiagonalsByTheHouseRule(HouseRules.Diagonals rule, int feet) {
        dm.ok(new MarkCommand.SetHouseRules(new HouseRules(rule, false, null, null), null));
        ann.ok(new MarkCommand.Measure(scene, 1, cell(0, 0), cell(4, 3)));
        assertThat(guest.cues.getLast().path("feet").asInt()).isEqualTo(feet);
        dm.ok(carry(fighter, cell(0, 0)));
        ann.ok(drag(fighter, cell(4, 3)));
        assertThat(guest.at("drag/live/" + fighter).path("feet").asInt()).isEqualTo(feet);
    }

    @Test
    void whatTheDmMarksUnderTheFogCausesNoTraffic() {
        int before = ann.received.size();
        dm.ok(stroke(1200, 100, 1800, 900));
        dm.ok(template(CONE, cell(12, 5), cell(2, 5)));
        dm.ok(new MarkCommand.Measure(scene, 1, cell(12, 5), cell(2, 5)));
        dm.ok(new MarkCommand.PingMap(scene, cell(12, 5)));
        assertThat(ann.received).hasSize(before);
        assertThat(dm.cues).hasSize(2);
        assertThat(dm.all("caught/desk/")).isNotEmpty();

        dm.ok(new FogCommand.FillFog(scene, true));
        assertThat(List.of(ann.all("drawing/"), ann.all("template/"), ann.all("caught/")))
                .noneMatch(List::isEmpty);
    }

    @Test
    void aStrokeIsCutWhereItMeetsTheFog() {
        String id = dm.ok(stroke(800, 100, 1234, 100, 1777, 555, 1200, 700, 800, 900, 800, 800));
        assertThat(guest.at("drawing/live/" + id).path("runs"))
                .hasToString("[[800.0,100.0,1000.0,100.0],[1000.0,800.0,800.0,900.0,800.0,800.0]]");
        paint(false, 0, 0, 10, 10);
        assertThat(guest.all("drawing/")).isEmpty();
    }

    @Test
    void aTemplateMarksOnlyTheTokensThatItsViewerSees() {
        String seen = enemy("Goblin", cell(9, 5));
        String fogged = enemy("Ogre", cell(10, 5));
        String hidden = enemy("Spy", cell(9, 4));
        hide(hidden, true);
        ann.received.clear();
        ann.ok(template(SPHERE, new Point(1000, 500), new Point(1200, 500)));
        assertThat(ann.view).containsKey("caught/live/" + seen);
        assertThat(ann.traffic()).doesNotContain(fogged, hidden);
        assertThat(dm.view).containsKeys("caught/desk/" + fogged, "caught/desk/" + hidden);

        dm.ok(carry(seen, cell(5, 1)));
        assertThat(ann.all("caught/")).isEmpty();
        ann.ok(walk(fighter, cell(9, 5)));
        assertThat(guest.received.getLast()).contains("caught/live/" + fighter).hasSizeLessThan(200);
    }

    @Test
    void playersDrawOnlyWhenLetAndEraseOnlyTheirOwn() {
        ann.refused(stroke(10, 10, 90, 90), Refusal.Reason.FORBIDDEN);
        letPlayersDraw();
        List<String> all = Stream.of(ann, bob, dm)
                .map(screen -> screen.ok(stroke(10, 10, 90, 90)))
                .toList();
        var erase = new MarkCommand.Erase(scene, all, List.of());
        ann.ok(erase);
        assertThat(guest.all("drawing/")).hasSize(2);
        panel.ok(erase);
        assertThat(guest.all("drawing/")).hasSize(1);
        dm.ok(erase);
        bob.ok(stroke(5, 5));
        dm.ok(new HistoryCommand.Undo());
        table.restart();
        assertThat(guest.all("drawing/")).hasSize(2);
    }

    @Test
    void aPlayersFourthTemplateReplacesTheirFirst() {
        List<String> ids = IntStream.range(1, 5)
                .mapToObj(i -> ann.ok(template(LINE, cell(0, 0), cell(i, 0))))
                .toList();
        assertThat(guest.all("template/")).hasSize(3);
        assertThat(guest.view).doesNotContainKey("template/live/" + ids.getFirst());
        ann.refused(template(CUBE, cell(1, 1), cell(1, 1)), Refusal.Reason.INVALID);
    }

    @Test
    void theDmsInkIsCountedApartFromThePlayers() {
        letPlayersDraw();
        var full = new MarkCommand.Draw(scene, "#000000", 0.1, Collections.nCopies(Drawing.MAX_POINTS, cell(15, 5)));
        for (int i = 0; i < Drawing.MAX_SCENE_POINTS / Drawing.MAX_POINTS; i++) {
            table.advance(1000);
            dm.ok(full);
        }
        dm.refused(full, Refusal.Reason.TOO_LARGE);
        ann.ok(full);
    }

    @Test
    void aFrozenPanelPingsNothing() {
        dm.ok(new SceneCommand.FreezePanel(true));
        panel.refused(new MarkCommand.PingMap(scene, cell(1, 1)), Refusal.Reason.LOCKED);
    }
}
