package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Spell;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.state.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookTest extends Fixture {
    private MoveCommand.MoveTokens along(String token, Point... path) {
        return new MoveCommand.MoveTokens(scene, List.of(new MoveCommand.Move(token, List.of(path))));
    }

    @Test
    void aMoveThatNobodyWatchedIsToldWithItsPathUnlessThatLeavesTheirSight() {
        String ogre = enemy("Ogre", cell(8, 1));
        dm.ok(along(ogre, cell(5, 1), cell(5, 4)));
        assertThat(guest.cues).singleElement().matches(cue -> cue.path("path").size() == 3);
        guest.cues.clear();
        dm.ok(along(ogre, cell(15, 4), cell(8, 8)));
        dm.tell(drag(ogre, cell(5, 1)));
        dm.ok(along(ogre, cell(5, 8), cell(5, 1)));
        hide(ogre, true);
        dm.ok(along(ogre, cell(8, 1), cell(8, 8)));
        assertThat(guest.cues).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "fog-cloud, MIST, 0",
        "darkness, SHADOW, 0",
        "burning-hands, FIRE, 1",
        "shatter, THUNDER, 1",
        "web, WEB, 0"
    })
    void aSpellLaysATemplateOfItsElementAndOneWithNoRollLeavesNoResult(String id, String element, int results) {
        Spell spell = Reference.spell(id);
        dm.ok(new SheetCommand.LearnSpell(wizard, spell));
        dm.ok(new ActionCommand.UseAction(scene, wizard, spell.name(), null, null, cell(7, 5), 0, null, null, null));
        assertThat(guest.all("template/"))
                .singleElement()
                .matches(template -> template.path("element").asString().equals(element));
        assertThat(campaign().all(Result.KIND).size()).isEqualTo(results);
    }
}
