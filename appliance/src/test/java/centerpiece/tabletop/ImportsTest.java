package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportsTest extends Dungeon {
    @Test
    void aRosterSetsTheNumbersThatItGivesAndLeavesTheRest() {
        dm.ok(new PartyCommand.ImportRoster(List.of(
                new PartyCommand.Recruit("Brannoch", "Fighter", 44, 18, 2),
                new PartyCommand.Recruit("Ysolde", "Wizard", null, 11, null))));
        assertThat(ann.at("own-hero").path("stats").toString())
                .contains("\"hp\":44", "\"maxHp\":44", "\"ac\":18", "\"initiative\":2");
        assertThat(bob.at("own-hero").path("stats").toString()).contains("\"maxHp\":20", "\"ac\":11");
    }

    @Test
    void allWindowsBecomeOpenDoorsInOneStep() {
        wall(Wall.Sort.WINDOW, 3, 1, 4, 1);
        wall(Wall.Sort.WINDOW, 6, 1, 7, 1);
        var before = walls();
        dm.ok(new WallCommand.MakeWindowsDoors(scene));
        assertThat(walls().values())
                .filteredOn(Wall::open)
                .extracting(Wall::kind)
                .containsExactly(Wall.Sort.DOOR, Wall.Sort.DOOR);
        dm.ok(new HistoryCommand.Undo());
        assertThat(walls()).isEqualTo(before);
    }
}
