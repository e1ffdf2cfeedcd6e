package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Area;
import centerpiece.game.Refusal;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AimTest extends Fixture {
    private static final Area CONE = new Area(Area.Form.CONE, 15);

    @Test
    void onlyWhoeverAimsIsToldAndALargeCreaturesAreaStartsAtItsOuterSquares() {
        String ogre = dm.ok(enemies("Ogre", new Point(500, 200), 1, Look.Size.LARGE));
        String before = ann.traffic() + guest.traffic();
        dm.ok(new ActionCommand.AimArea(scene, ogre, CONE, new Point(900, 200)));
        JsonNode aim = dm.cues.getLast();
        assertThat(aim.at("/from/x").doubleValue()).isEqualTo(550);
        assertThat(aim.at("/to/x").doubleValue()).isEqualTo(850);
        assertThat(ann.traffic() + guest.traffic()).isEqualTo(before);
    }

    @Test
    void aPlayerCannotFindAHiddenCreatureByAimingFromIt() {
        String lurker = enemy("Lurker", cell(5, 5));
        hide(lurker, true);
        ann.refused(new ActionCommand.AimArea(scene, lurker, CONE, cell(1, 1)), Refusal.Reason.MISSING);
    }
}
