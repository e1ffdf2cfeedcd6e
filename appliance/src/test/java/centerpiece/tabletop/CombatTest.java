package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.token.TokenCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CombatTest extends Fixture {
    private final String ogre = enemy("Ogre", cell(8, 8));

    private void score(String token, double score) {
        dm.ok(new CombatCommand.SetInitiative(scene, token, score));
    }

    private String next() {
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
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
            String last = state().get(Combat.KIND).order().getLast().id();
            dm.ok(new CombatCommand.MoveCombatant(scene, last, 1));
            assertThat(state().get(Combat.KIND).order())
                    .map(Combat.Combatant::id)
                    .startsWith(fighter, last);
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
        dm.ok(new CombatCommand.PreviousTurn(scene, state().get(Combat.KIND).turn()));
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
        ann.ok(new CombatCommand.RollOwnInitiative(scene, 30, false, null));
        ann.refused(new CombatCommand.RollOwnInitiative(scene, 30, true, null), Refusal.Reason.NOT_NOW);
        assertThat(state().get(Combat.KIND).order().getFirst().score()).isBetween(31.0, 50.0);
    }

    private void back() {
        dm.ok(new CombatCommand.PreviousTurn(scene, state().get(Combat.KIND).turn()));
    }

    @Test
    void damageFromSeveralScreensAddsUpWhateverEachLastSaw() {
        ann.disconnect();
        ann.send(new PartyCommand.ChangeOwnHp(-3));
        ann.send(new PartyCommand.ChangeOwnHp(-2));
        dm.ok(new ActionCommand.ChangeHp(scene, List.of(fighter, ogre), -12));
        ann.connect();
        assertThat(ann.at("own-hero").at("/stats/hp").asInt()).isEqualTo(3);
        dm.ok(new ActionCommand.ChangeHp(scene, List.of(fighter), 99));
        assertThat(ann.at("own-hero").at("/stats/hp").asInt()).isEqualTo(20);
        assertThat(dm.at("secret/" + ogre).at("/stats/hp").asInt()).isEqualTo(4309);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void howeverTheOrderChangesEveryoneActsOnceARound(int seed) {
        var chance = new SplittableRandom(seed);
        dm.ok(new CombatCommand.CallInitiative(scene));
        List<String> all = state().get(Combat.KIND).order().stream()
                .map(Combat.Combatant::id)
                .toList();
        List<Combat.Turn> played = new ArrayList<>();
        while (state().get(Combat.KIND).turn().round() < 6) {
            Combat.Turn turn = state().get(Combat.KIND).turn();
            String anyone = all.get(chance.nextInt(all.size()));
            switch (chance.nextInt(8)) {
                case 0, 1 ->
                    score(chance.nextBoolean() && turn.active() != null ? turn.active() : anyone, chance.nextInt(30));
                case 2 -> dm.ok(new CombatCommand.ShiftCombatant(scene, anyone, chance.nextInt(-3, 4)));
                case 3 -> dm.ok(new CombatCommand.RollInitiative(scene, List.of(anyone), null, null));
                case 4 -> {
                    back();
                    played.remove(state().get(Combat.KIND).turn());
                }
                default -> {
                    played.add(turn);
                    next();
                }
            }
        }
        IntStream.range(1, 6)
                .forEach(round -> assertThat(played)
                        .filteredOn(turn -> turn.round() == round)
                        .map(Combat.Turn::active)
                        .containsExactlyInAnyOrderElementsOf(all));
    }

    @Test
    void afterSteppingBackANewAttackPlaysAndANewConditionRunsOut() {
        next();
        next();
        back();
        ann.ok(new CombatCommand.SetTarget(scene, fighter, ogre));
        dm.ok(new TokenCommand.SetCondition(scene, List.of(fighter), "Raging", true, 1));
        next();
        assertThat(ann.at("own-hero").path("conditions")).isEmpty();
        back();
        assertThat(ann.at("own-hero").path("conditions")).hasSize(1);
        next();
        assertThat(ann.at("own-hero").path("conditions")).isEmpty();
        assertThat(guest.cues).hasSize(1);
    }

    @Test
    void redoingTheCallBringsBackThePlayersRolls() {
        dm.ok(new CombatCommand.EndCombat(scene));
        dm.ok(new CombatCommand.CallInitiative(scene));
        ann.ok(new CombatCommand.RollOwnInitiative(scene, 30, false, null));
        JsonNode order = guest.at("combat/live");
        dm.ok(new HistoryCommand.Undo());
        dm.ok(new HistoryCommand.Redo());
        assertThat(guest.at("combat/live")).isEqualTo(order);
        dm.ok(new CombatCommand.RollInitiative(scene, List.of(fighter), null, null));
        assertThat(guest.at("combat/live"))
                .as("the DM's late roll for those waiting")
                .isEqualTo(order);
    }

    @Test
    void aCharacterWhoArrivesMidFightIsAskedToRoll() {
        dm.ok(new TokenCommand.RemoveTokens(scene, List.of(wizard)));
        next();
        dm.ok(new TokenCommand.AddParty(scene, cell(1, 1)));
        bob.ok(new CombatCommand.RollOwnInitiative(scene, 30, false, null));
        assertThat(List.of(next(), next(), next())).containsExactly("1 Ysolde", "1 Ogre", "2 Ysolde");
    }

    @Test
    void aDeadMonsterIsNobodysTarget() {
        ann.ok(new CombatCommand.SetTarget(scene, fighter, ogre));
        dm.ok(new ActionCommand.ChangeHp(scene, List.of(ogre), -9999));
        assertThat(ann.at("own-turn").path("target").isNull()).isTrue();
        ann.refused(new CombatCommand.SetTarget(scene, fighter, ogre), Refusal.Reason.INVALID);
    }

    @Test
    void aScoreMayHaveAFraction() {
        score(ogre, 15.5);
        score(fighter, 15);
        score(wizard, 16);
        assertThat(List.of(next(), next(), next())).containsExactly("1 Ysolde", "1 Ogre", "1 Brannoch");
        assertThat(guest.at("combat/live").at("/order/1/score").asDouble()).isEqualTo(15.5);
    }
}
