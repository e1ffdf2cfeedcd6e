package centerpiece.tabletop.plan;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SecretDoorsTest {
    @Property(tries = 200, seed = "22")
    void aRoomHasTheSameOutlineWithASecretPassageAsWithNone(@ForAll long seed) {
        var chance = new Seeded(seed);
        Stroke.Paint paint = chance.pick(List.of(Stroke.Paint.FLOOR, Stroke.Paint.ROUND, Stroke.Paint.CAVE));
        int width = chance.between(5, 8);
        int height = chance.between(5, 9);
        int top = chance.between(2, 5);
        double row = top + Math.floorDiv(height, 2) + chance.between(-1, 1) + 0.5;
        boolean tunnel = paint == Stroke.Paint.CAVE && chance.percent(70);
        Stroke room = Stroke.box(paint, 10 - width, top, width, height, "near");
        var passage = new Stroke(
                tunnel ? Stroke.Paint.CAVE : Stroke.Paint.FLOOR,
                List.of(new Point(8.5, row), new Point(15.5, row)),
                tunnel ? 1.6 : 1,
                null);
        Survey plain = Survey.of(SurveyTest.plan(Plan.Theme.DUNGEON, List.of(room)));
        Survey secret = Survey.of(SurveyTest.plan(
                Plan.Theme.DUNGEON,
                List.of(room, passage, SurveyTest.room(14, 2, 4, 12)),
                new Plan.Opening(Wall.Sort.SECRET_DOOR, new Point(10.25, row))));

        // Where the cavern bulges too far, the builder tells the DM that no door fits.
        Assume.that(!secret.layout().doorways().isEmpty());
        assertThat(secret.layout().regions())
                .as("%s %s", room, passage)
                .extracting(Layout.Region::floor)
                .contains(plain.layout().floor());
        var start = new Point(7.5, row);
        assertThat(SurveyTest.reached(secret, start)).noneMatch(square -> square.x() > 11);
        assertThat(SurveyTest.reached(secret, start, Wall.Sort.SECRET_DOOR)).contains(new Point(15.5, row));
    }
}
