package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.NOT_NOW;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.roll.LoggedRoll;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Results and whispers wait for the DM, whatever else goes on. */
class WaitingTest extends Fight {
    private final String cellar = dm.ok(new SceneCommand.AddBlankScene("Cellar", "", 10, 10));

    WaitingTest() {
        dm.ok(new SceneCommand.OpenScene(scene));
    }

    @Test
    void aHitASaveAndAHealGoDownTheStairsWithTheParty() {
        String dragon = place("adult-red-dragon", cell(6, 5), 1);
        hurt(wizard, 5);
        String hit = ann.ok(use(fighter, "Longsword", dragon, 19, 4));
        String save = dm.ok(new ActionCommand.AskRoll(
                scene,
                List.of(fighter),
                null,
                D20Test.saveOf(Ability.DEX),
                30,
                new Damage("6", null),
                false,
                null,
                false,
                null));
        String heal = dm.ok(use(hero("Oren"), "Cure Wounds", wizard, 1, 1));
        int healed = dm.at("result/" + heal).at("/rows/0/amount").asInt();
        dm.ok(new TravelCommand.TakeStairs(
                scene, dm.ok(new TravelCommand.AddStairs(scene, cell(8, 8), cellar, cell(5, 5)))));
        table.restart();
        assertThat(ann.view).containsKey("asked/" + save);
        ann.ok(new ActionCommand.AnswerRoll(cellar, save, fighter, null, null));
        List.of(hit, save, heal).forEach(result -> dm.ok(new ActionCommand.ApplyResult(cellar, result, null)));
        assertThat(List.of(hp(fighter), hp(wizard)))
                .containsExactly(20 - 6, 5 + healed)
                .doesNotContain(5);
        assertThat(campaign().piece(state(), dragon).creature().stats().hp()).isEqualTo(256 - 7);
    }

    @Test
    void aMonsterThatIsSentAwayIsStillHitAndIsFreedWhenTheSpellEnds() {
        String bandit = place("bandit", cell(6, 5), 1);
        String held = bob.ok(use(wizard, "Hold Person", bandit));
        dm.ok(new SceneCommand.OpenScene(cellar));
        assertThat(dm.at("result/" + held).at("/rows/0/label").asString()).isEqualTo("Bandit");
        fail(held, bandit);
        apply(held);
        String hit = ann.ok(use(fighter, "Longsword", bandit, 19, 1, 1));
        dm.ok(new TravelCommand.SendTokens(scene, List.of(bandit), cellar, null, false));
        apply(hit);
        bob.ok(new ActionCommand.EditTally(null, wizard, null, null, null, ""));
        Creature sent = campaign().piece(campaign().scene(cellar), bandit).creature();
        assertThat(sent.stats().hp()).isLessThan(sent.stats().maxHp());
        assertThat(sent.conditions()).isEmpty();
    }

    @Test
    void aRollAskedForOnASceneInPreparationWaitsForItToGoLive() {
        dm.ok(new TokenCommand.AddParty(cellar, cell(5, 5)));
        dm.ok(new ActionCommand.AskRoll(
                cellar, List.of(fighter), null, D20Test.saveOf(Ability.DEX), 12, null, false, null, false, null));
        assertThat(ann.traffic()).doesNotContain("asked/");
        dm.ok(new SceneCommand.ShowScene(cellar));
        assertThat(ann.all("asked/")).hasSize(1);
    }

    @Test
    void aThirteenthActionIsRefusedAndPushesNothingOut() {
        String ogre = place("ogre", cell(4, 5), 1);
        bob.ok(new ActionCommand.EditTally(null, wizard, null, null, null, "Fly"));
        bob.ok(new PartyCommand.ChangeOwnHp(-1));
        String save = bob.all("asked/").getFirst().path("id").asString();
        IntStream.range(0, 12).forEach(i -> bob.ok(use(wizard, "Fire Bolt", ogre)));
        int slots = left(wizard, "Level 2 slots");
        assertThat(bob.refused(use(wizard, "Shatter", ogre), NOT_NOW)).contains("last 12 actions");
        assertThat(left(wizard, "Level 2 slots")).isEqualTo(slots);
        assertThat(dm.view).containsKey("result/" + save);
    }

    @Test
    void aWhisperStaysUntilTheDmPutsItAwayAndIsAnnouncedOnce() {
        ann.ok(new DiceCommand.Whisper("I pocket the gem"));
        String whisper = dm.all("log/").getFirst().at("/line/id").asString();
        IntStream.range(0, LoggedRoll.MAX_UNREAD_EACH).forEach(i -> bob.ok(new DiceCommand.Whisper("Psst")));
        bob.refused(new DiceCommand.Whisper("Psst"), NOT_NOW);
        IntStream.range(0, LoggedRoll.MAX + 1).forEach(i -> bob.ok(new DiceCommand.RollDice("d6", null, null)));
        table.restart();
        assertThat(dm.at("log/" + whisper).at("/line/unread").asBoolean()).isTrue();
        assertThat(dm.cues).filteredOn(cue -> cue.toString().contains("gem")).hasSize(1);
        assertThat(bob.traffic() + guest.traffic() + panel.traffic()).doesNotContain("pocket");
        dm.ok(new DiceCommand.ReadWhisper(whisper));
        assertThat(dm.view).doesNotContainKey("log/" + whisper);
    }
}
