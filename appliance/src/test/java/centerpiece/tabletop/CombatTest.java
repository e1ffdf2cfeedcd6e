package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.command.CombatCommand;
import centerpiece.tabletop.command.TokenCommand;
import centerpiece.tabletop.state.Combat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CombatTest extends Fixture {
    private final String ogre = enemy("Ogre", cell(8, 8));

    private void score(String token, int score) {
        dm.ok(new CombatCommand.SetInitiative(scene, token, score));
    }

    private String next() {
        dm.ok(new CombatCommand.NextTurn(scene, state().combat().turn()));
        return turn();
    }

    /** As a guest is told it. */
    private String turn() {
        JsonNode turn = guest.at("combat/live").path("turn");
        return turn.path("round").asInt() + " "
                + label(guest, turn.path("active").asString(""));
    }

    @BeforeEach
    void rollInitiative() {
        score(fighter, 18);
        score(ogre, 12);
        score(wizard, 5);
    }

    @Test
    void tiesEachGetATurn() {
        score(wizard, 12);
        assertThat(List.of(next(), next(), next(), next()))
                .containsExactlyInAnyOrder("1 Brannoch", "1 Ogre", "1 Ysolde", "2 Brannoch");
    }

    @Test
    void comingsAndGoingsKeepTheTurnRight() {
        next();
        next();
        score(enemy("Wolf", cell(7, 7)), 20);
        assertThat(turn()).isEqualTo("1 Ogre");
        dm.ok(new TokenCommand.RemoveTokens(scene, List.of(ogre)));
        assertThat(turn()).isEqualTo("1 Ysolde");
        dm.ok(new CombatCommand.RemoveCombatant(scene, wizard));
        assertThat(turn()).isEqualTo("2 Wolf");
    }

    @Test
    void theOrderCanBeRearrangedAndTheDeadArePassedOver() {
        dm.ok(new CombatCommand.MoveCombatant(scene, wizard, 0));
        hurt(ogre, 0);
        assertThat(List.of(next(), next(), next())).containsExactly("1 Ysolde", "1 Brannoch", "2 Ysolde");
        dm.refused(new CombatCommand.NextTurn(scene, new Combat.Turn(1, fighter)), Refusal.Reason.STALE);
    }

    @Test
    void removingTheActiveCombatantPassesOverTheDead() {
        next();
        hurt(ogre, 0);
        dm.ok(new CombatCommand.RemoveCombatant(scene, fighter));
        assertThat(turn()).isEqualTo("1 Ysolde");
        dm.ok(new TokenCommand.RemoveTokens(scene, List.of(wizard)));
        assertThat(turn()).as("with only the dead left").isEqualTo("2 Ogre");
    }

    @Test
    void aLatecomerFindsItsPlaceAmongThoseWhoWereNotMoved() {
        dm.ok(new CombatCommand.MoveCombatant(scene, fighter, 2));
        score(enemy("Wolf", cell(7, 7)), 15);
        assertThat(List.of(next(), next(), next(), next()))
                .containsExactly("1 Wolf", "1 Ogre", "1 Ysolde", "1 Brannoch");
    }

    @Test
    void rearrangingNeverRunsOutOfRoomBetweenTwoCombatants() {
        for (int i = 0; i < 100; i++) {
            String last = state().combat().order().getLast().id();
            dm.ok(new CombatCommand.MoveCombatant(scene, last, 1));
            assertThat(state().combat().order()).map(Combat.Combatant::id).startsWith(fighter, last);
        }
    }

    @Test
    void anUnseenMonsterLeavesNoGapInTheTurns() {
        hide(ogre, true);
        assertThat(List.of(next(), next())).containsExactly("1 Brannoch", "1 Ysolde");
        guest.received.clear();
        next();
        assertThat(guest.received).isEmpty();
        assertThat(guest.at("combat/live").path("order")).hasSize(2);
    }

    @Test
    void aConditionRunsOutAndSteppingBackCostsItNothing() {
        dm.ok(new TokenCommand.SetCondition(scene, List.of(fighter), "Stunned", true, 2));
        next();
        next();
        dm.ok(new CombatCommand.PreviousTurn(scene, state().combat().turn()));
        assertThat(turn()).isEqualTo("1 Brannoch");
        next();
        assertThat(ann.at("own-hero").at("/conditions/0/rounds").asInt()).isEqualTo(1);
        assertThat(List.of(next(), next(), next())).endsWith("2 Ogre");
        assertThat(guest.at("token/live/" + fighter).path("conditions")).isEmpty();
    }

    @Test
    void endingATurnAttacksTheTargetByClass() {
        String ranger = hero("Kestrel");
        score(ranger, 1);
        ann.ok(new CombatCommand.SetTarget(scene, fighter, ogre));
        bob.ok(new CombatCommand.SetTarget(scene, wizard, ogre));
        dm.ok(new CombatCommand.SetTarget(scene, ranger, ogre));
        bob.refused(new CombatCommand.SetTarget(scene, fighter, null), Refusal.Reason.FORBIDDEN);
        IntStream.range(0, 5).forEach(unused -> next());
        assertThat(guest.cues.stream().map(cue -> cue.path("weapon").asString()))
                .containsExactly("BLADE", "SPELL", "ARROW");
        assertThat(table.played).hasSize(3);
    }

    @Test
    void aPlayerRollsInitiativeOnceWhenAsked() {
        dm.ok(new CombatCommand.EndCombat(scene));
        dm.ok(new CombatCommand.CallInitiative(scene));
        assertThat(ann.at("own-turn").path("mustRoll").asBoolean()).isTrue();
        ann.ok(new CombatCommand.RollOwnInitiative(scene, 30, false));
        ann.refused(new CombatCommand.RollOwnInitiative(scene, 30, true), Refusal.Reason.NOT_NOW);
        assertThat(state().combat().order().getFirst().score()).isBetween(31, 50);
    }
}
