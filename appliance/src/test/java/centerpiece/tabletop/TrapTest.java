package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.trap.TrapCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrapTest extends Dungeon {
    @Test
    void aTrapStopsAMovePlaysOnEveryScreenAndTellsOnlyTheDmItsName() {
        String trap = trap(6, 5);
        ann.ok(walk(cell(9, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(6, 5));
        for (TestScreen screen : List.of(ann, guest, panel, dm)) {
            assertThat(screen.cues)
                    .singleElement()
                    .matches(cue -> cue.path("kind").asString().equals("PIT"));
        }
        assertThat(dm.cues.getFirst().path("news").asString()).isEqualTo("Brannoch sprang a trap: Spikes.");
        assertThat(guest.view).containsKey("scar/live/" + trap);
        assertThat(guest.traffic()).doesNotContain("Spikes");
        assertThat(table.played).isNotEmpty();

        ann.ok(walk(cell(4, 5), cell(9, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(9, 5));
    }

    @Test
    void aDragThatReachesATrapSpringsItAndGoesNoFurther() {
        trap(6, 5);
        ann.tell(drag(fighter, cell(9, 5)));
        ann.tell(drag(fighter, cell(9, 8)));
        assertThat(held(guest).path("x").asDouble()).isEqualTo(650);
        ann.ok(walk(cell(9, 8)));
        table.restart();
        assertThat(place(guest, fighter)).isEqualTo(cell(6, 5));
        assertThat(guest.cues).hasSize(1);
    }

    @Test
    void draggingACharacterOnAnotherSceneNeitherShowsNorFreesItFromATrap() {
        trap(6, 5);
        String next = dm.ok(new SceneCommand.AddBlankScene("Next week", "", 9, 9));
        dm.ok(new TokenCommand.AddParty(next, cell(4, 4)));
        ann.tell(drag(fighter, cell(9, 5)));
        guest.received.clear();
        dm.tell(new MoveCommand.DragTokens(next, carry(fighter, cell(1, 1)).moves()));
        assertThat(dm.view).containsKey("drag/desk/" + fighter);
        assertThat(guest.received).isEmpty();
        ann.ok(walk(cell(9, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(6, 5));
    }

    @Test
    void aTrapThatADragSprangStaysSprungThroughAPowerCut() {
        String trap = trap(6, 5);
        ann.tell(drag(fighter, cell(9, 5)));
        assertThat(table.store.rows("campaign/first").entrySet())
                .anyMatch(row -> row.getKey().endsWith(trap) && row.getValue().contains("\"sprung\":true"));
    }

    @Test
    void takingBackReturnsTheTokenAndTheTrap() {
        String trap = trap(6, 5);
        ann.tell(drag(fighter, cell(9, 5)));
        ann.tell(new MoveCommand.CancelDrag(List.of(fighter)));
        dm.ok(new HistoryCommand.TakeBack());
        assertThat(place(guest, fighter)).isEqualTo(cell(2, 5));
        assertThat(state().all(Trap.KIND).get(trap).sprung()).isFalse();
    }

    @Test
    void theDmCarriesTokensOverItAndSpringsAndResetsItByHand() {
        String trap = trap(6, 5);
        dm.ok(carry(fighter, cell(6, 5)));
        assertThat(guest.cues).isEmpty();
        dm.ok(new TrapCommand.SpringTrap(scene, trap, true));
        assertThat(guest.cues).hasSize(1);
        dm.ok(new TrapCommand.SpringTrap(scene, trap, false));
        assertThat(guest.all("scar/")).isEmpty();
        ann.ok(walk(cell(8, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(8, 5));
        ann.ok(walk(cell(2, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(6, 5));
    }

    @Test
    void oneInTheFogDoesNotSayWhereAndOneOffStageSaysNothing() {
        String trap = trap(15, 5);
        dm.ok(new TrapCommand.SpringTrap(scene, trap, true));
        assertThat(guest.cues.getFirst().hasNonNull("at")).isFalse();
        assertThat(guest.all("scar/")).isEmpty();
        dm.ok(new TrapCommand.SpringTrap(scene, trap, false));
        dm.ok(new SceneCommand.SetBlackout(true));
        dm.ok(new TrapCommand.SpringTrap(scene, trap, true));
        assertThat(guest.cues).hasSize(1);
    }
}
