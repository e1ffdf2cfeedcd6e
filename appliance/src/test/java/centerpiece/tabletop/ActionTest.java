package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;
import static centerpiece.game.Refusal.Reason.INVALID;
import static centerpiece.game.Refusal.Reason.LOCKED;
import static centerpiece.game.Refusal.Reason.MISSING;
import static centerpiece.game.Refusal.Reason.NOT_NOW;
import static centerpiece.game.Refusal.Reason.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Skill;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Real dice fix each roll. The fighter has +5 and 1d8+3 with his longsword, and the wizard's DC is 13. */
class ActionTest extends Fight {
    private void nextTurn() {
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
    }

    @Test
    void realDiceAreAskedForOneByOneAndNothingLandsUntilTheDmAppliesIt() {
        String ogre = place("ogre", cell(4, 5), 1);
        assertThat(ann.ok(use(fighter, "Longsword", ogre, 20))).isEqualTo("need:8,8");
        assertThat(dm.all("result/")).isEmpty();
        ann.refused(use(fighter, "Longsword", ogre, 21), INVALID);
        String result = ann.ok(use(fighter, "Longsword", ogre, 20, 8, 2));
        assertThat(hp(ogre)).isEqualTo(68);
        apply(result);
        dm.refused(new ActionCommand.ApplyResult(scene, result, null), MISSING);
        assertThat(hp(ogre)).isEqualTo(68 - 13);
        assertThat(dm.traffic()).contains("Brannoch's Longsword hits Ogre for 13.", "\"real\":true");
        assertThat(ann.traffic()).contains("\"label\":\"Longsword\"", "\"label\":\"Longsword damage\"");
        dm.ok(new HistoryCommand.Undo());
        dm.ok(new ActionCommand.ApplyResult(scene, result, Harm.Share.HALF));
        assertThat(hp(ogre)).isEqualTo(68 - 6);
        dm.ok(new MarkCommand.SetHouseRules(new HouseRules(HouseRules.Diagonals.EQUAL, false, true, null), null));
        ann.refused(use(fighter, "Longsword", ogre, 20, 8, 2), NOT_NOW);
    }

    @Test
    void aPlayerIsSentTheSameForAHitAndAMissAndNeverAMonstersNumbers() {
        String dragon = place("adult-red-dragon", cell(5, 5), 1);
        assertThat(ann.ok(use(fighter, "Longsword", dragon, 2)))
                .isEqualTo(ann.ok(use(fighter, "Longsword", dragon, 19)));
        dm.ok(use(dragon, "Fire Breath", fighter));
        assertThat(ann.all("asked/"))
                .singleElement()
                .satisfies(asked -> assertThat(asked.path("title").asString()).isEqualTo("DEX save"));
        assertThat(bob.all("asked/")).isEmpty();
        ann.ok(new ActionCommand.AnswerRoll(
                scene, ann.all("asked/").getFirst().path("id").asString(), fighter, null, null));
        for (TestScreen screen : List.of(ann, bob, guest, panel)) {
            assertThat(screen.traffic())
                    .doesNotContain("Fire Breath", "\"ac\":19", "\"dc\"", "\"number\":21", "stat-block/", "result/");
        }
        assertThat(bob.traffic() + guest.traffic()).doesNotContain("Second Wind", "Longsword");
        bob.refused(use(fighter, "Longsword", dragon), FORBIDDEN);
        bob.refused(new SheetCommand.EditSheet(fighter, CharacterSheet.blank(null), null), FORBIDDEN);
        hide(dragon, true);
        ann.refused(use(fighter, "Longsword", dragon), MISSING);
    }

    @Test
    void anAreaSpendsASlotRollsForMonstersAsksCharactersAndTakesItsTemplateAway() {
        List<String> goblins = List.of(place("goblin-warrior", cell(8, 2), 2).split(",", -1));
        dm.ok(carry(fighter, cell(7, 3)));
        String result = bob.ok(new ActionCommand.UseAction(
                scene, wizard, "Shatter", null, null, cell(8, 2), null, null, List.of(3, 3, 3), null));
        assertThat(left(wizard, "Level 2 slots")).isEqualTo(1);
        assertThat(dm.at("result/" + result).path("rows")).hasSize(3);
        assertThat(guest.all("template/")).hasSize(1);
        dm.refused(new ActionCommand.ApplyResult(scene, result, null), NOT_NOW);
        var answer = new ActionCommand.AnswerRoll(scene, result, fighter, null, List.of(9));
        ann.ok(answer);
        ann.refused(answer, STALE);
        goblins.forEach(goblin -> fail(result, goblin));
        apply(result);
        assertThat(List.of(hp(fighter), hp(goblins.getFirst()), hp(goblins.getLast())))
                .containsExactly(20 - 4, 1, 1);
        assertThat(guest.all("template/")).isEmpty();
        bob.ok(use(wizard, "Shatter", goblins.getFirst()));
        assertThat(bob.refused(use(wizard, "Shatter", goblins.getFirst()), NOT_NOW))
                .contains("No slot is left");
    }

    @Test
    void damageAsksForConcentrationAndFailingEndsTheSpellsConditions() {
        String bandit = place("bandit", cell(6, 5), 1);
        String held = bob.ok(use(wizard, "Hold Person", bandit));
        fail(held, bandit);
        apply(held);
        assertThat(guest.at("token/live/" + bandit).path("conditions").toString())
                .contains("Paralyzed");
        dm.ok(new ActionCommand.EditTally(null, wizard, null, null, 3, null));
        bob.ok(new PartyCommand.ChangeOwnHp(-5));
        assertThat(hp(wizard)).isEqualTo(18);
        String check = bob.all("asked/").getFirst().path("id").asString();
        bob.ok(new ActionCommand.AnswerRoll(scene, check, wizard, null, List.of(7)));
        apply(check);
        assertThat(guest.at("token/live/" + bandit).path("conditions")).isEmpty();
    }

    @Test
    void legendaryUsesAreCountedAndABreathRechargesOnItsOwnTurn() {
        String dragon = place("adult-red-dragon", cell(6, 5), 1);
        dm.ok(new CombatCommand.SetInitiative(scene, dragon, 20));
        String held = bob.ok(use(wizard, "Hold Person", dragon));
        dm.ok(new ActionCommand.ChangeResult(scene, held, dragon, null, null, null, true));
        apply(held);
        dm.ok(use(dragon, "Pounce", fighter));
        dm.ok(use(dragon, "Fire Breath", fighter));
        assertThat(Stream.of("Legendary resistance", "Legendary actions", "Fire Breath")
                        .map(pool -> left(dragon, pool)))
                .containsExactly(2, 2, 0);
        IntStream.range(0, 30).forEach(round -> nextTurn());
        assertThat(Stream.of("Legendary resistance", "Legendary actions", "Fire Breath")
                        .map(pool -> left(dragon, pool)))
                .containsExactly(2, 3, 1);
    }

    @Test
    void aCharacterAtZeroLiesDownMakesDeathSavesAndRisesOnATwenty() {
        ann.refused(new ActionCommand.RollDeathSave(fighter, null), NOT_NOW);
        ann.ok(new PartyCommand.ChangeOwnHp(-25));
        ann.refused(walk(fighter, cell(1, 1)), LOCKED);
        ann.ok(new ActionCommand.RollDeathSave(fighter, List.of(1)));
        assertThat(ann.at("tally/" + fighter).at("/deathSaves/failures").asInt())
                .isEqualTo(2);
        ann.ok(new ActionCommand.RollDeathSave(fighter, List.of(20)));
        assertThat(List.of(
                        hp(fighter),
                        ann.at("tally/" + fighter).at("/deathSaves/failures").asInt()))
                .containsExactly(1, 0);
        ann.ok(new PartyCommand.ChangeOwnHp(-21));
        assertThat(guest.at("token/live/" + fighter).path("dead").asBoolean())
                .as("massive damage")
                .isTrue();
    }

    @Test
    void restsRestoreWhatTheyShould() {
        List<String> pools = List.of("Action Surge", "Second Wind", "Javelins");
        pools.forEach(pool -> ann.ok(new ActionCommand.EditTally(null, fighter, pool, 1, null, null)));
        hurt(fighter, 4);
        dm.ok(new ActionCommand.Rest(false));
        ann.ok(new ActionCommand.SpendHitDie(fighter, List.of(6)));
        assertThat(pools.stream().map(pool -> left(fighter, pool))).containsExactly(1, 1, 7);
        assertThat(List.of(hp(fighter), left(fighter, "Hit dice"))).containsExactly(12, 2);
        dm.ok(new ActionCommand.Rest(true));
        assertThat(pools.stream().map(pool -> left(fighter, pool))).containsExactly(1, 2, 7);
        assertThat(List.of(hp(fighter), left(fighter, "Hit dice"))).containsExactly(20, 3);
    }

    @Test
    void aSecretCheckShowsItsTotalToTheDmAlone() {
        String result = dm.ok(new ActionCommand.AskRoll(
                scene,
                List.of(fighter),
                null,
                new D20Test(Ability.WIS, Skill.PERCEPTION, false),
                null,
                null,
                false,
                null,
                true,
                null));
        ann.ok(new ActionCommand.AnswerRoll(scene, result, fighter, null, List.of(14)));
        assertThat(dm.at("result/" + result).at("/rows/0/target/total").asInt()).isEqualTo(17);
        assertThat(ann.traffic() + guest.traffic()).doesNotContainPattern("\"total\":(?!null)");
    }

    @Test
    void aGroupSharesATurnAndAPlayerEndsTheirOwnWithoutLearningOfAnUnseenOne() {
        List<String> goblins = List.of(place("goblin-warrior", cell(8, 2), 3).split(",", -1));
        dm.ok(new CombatCommand.RollInitiative(scene, goblins, true, null));
        String lurker = enemy("Lurker", cell(15, 5));
        Map.of(lurker, 60, fighter, 50, wizard, -5)
                .forEach((token, score) -> dm.ok(new CombatCommand.SetInitiative(scene, token, score)));
        nextTurn();
        bob.refused(new CombatCommand.EndOwnTurn(scene, new Combat.Turn(1, fighter)), STALE);
        ann.ok(new CombatCommand.EndOwnTurn(scene, new Combat.Turn(1, fighter)));
        assertThat(state().get(Combat.KIND).turn().active()).isEqualTo(lurker);
        assertThat(guest.at("combat/live").path("order").findValues("acting"))
                .filteredOn(JsonNode::asBoolean)
                .hasSize(3);
        nextTurn();
        nextTurn();
        assertThat(state().get(Combat.KIND).turn()).isEqualTo(new Combat.Turn(1, wizard));
    }

    @Test
    void aFamiliarIsMovedAndUsedByItsPlayerAndFollowsToTheNextScene() {
        String owl = place("owl", cell(3, 3), 1);
        bob.refused(walk(owl, cell(3, 2)), FORBIDDEN);
        dm.ok(new TokenCommand.GiveToken(scene, owl, wizard));
        bob.ok(walk(owl, cell(3, 2)));
        bob.ok(use(owl, bob.at("companion/" + owl).at("/usable/0/action/name").asString(), enemy("Rat", cell(4, 2))));
        String next = dm.ok(new SceneCommand.AddBlankScene("Next", "", 9, 9));
        dm.ok(new TokenCommand.AddParty(next, cell(4, 4)));
        assertThat(state().tokens().has(owl)).isTrue();
        dm.ok(new SceneCommand.ShowScene(next));
        assertThat(List.of(
                        state().tokens().has(owl),
                        campaign().scene(next).tokens().has(owl)))
                .containsExactly(false, true);
    }

    @Test
    void aSheetsNotesStayShutOnAnotherPhoneUntilTheDmAgrees() {
        var write = new SheetCommand.EditSheet(
                fighter, CharacterSheet.blank(null).withNotes("I serve the lich"), List.of("notes"));
        ann.ok(write);
        assertThat(ann.traffic()).contains("I serve the lich");
        ann.ok(new PartyCommand.ReleaseHero());
        TestScreen other = playing("Cy", fighter);
        other.refused(new SheetCommand.EditSheet(fighter, CharacterSheet.blank(null), null), FORBIDDEN);
        other.ok(new SheetCommand.EditSheet(fighter, CharacterSheet.blank(null).withLevel(4), List.of("level")));
        assertThat(other.traffic()).doesNotContain("lich");
        dm.ok(new PartyCommand.AnswerReader(other.seat(), fighter, true));
        assertThat(other.traffic()).contains("I serve the lich");
    }
}
