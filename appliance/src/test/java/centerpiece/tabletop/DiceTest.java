package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.roll.DiceCommand;
import org.junit.jupiter.api.Test;

class DiceTest extends Fixture {
    @Test
    void aPhoneKeepsItsOwnRollHoweverManyFollow() {
        String own = ann.ok(new DiceCommand.RollDice("3d4", null, null));
        for (int i = 0; i < 5; i++) {
            bob.ok(new DiceCommand.RollDice("d20", null, null));
        }
        assertThat(ann.at("own-roll/" + own).at("/thrown/roll/formula").asString())
                .isEqualTo("3d4");
        assertThat(ann.all("own-roll/")).hasSize(1);
        assertThat(guest.all("roll/")).hasSize(3);
        table.advance(8000);
        assertThat(ann.all("own-roll/")).isEmpty();
    }

    @Test
    void aLabelIsKeptInTheLogAndShownToNobodyElse() {
        String id = dm.ok(new DiceCommand.RollDice("d20+9 assassin hides", true, null));
        assertThat(guest.at("roll/" + id).toString()).contains("d20+9").doesNotContain("assassin");
        table.restart();
        assertThat(dm.at("log/" + id).at("/line/roll/label").asString()).isEqualTo("assassin hides");
    }
}
