package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitPartyTest extends Fight {
    private final String cellar = dm.ok(new SceneCommand.AddBlankScene("Cellar", "", 10, 10));
    private final String stairs = dm.ok(new TravelCommand.AddStairs(scene, cell(8, 8), cellar, cell(5, 5)));

    SplitPartyTest() {
        dm.ok(new SceneCommand.OpenScene(scene));
    }

    private static String shown(TestScreen screen) {
        return screen.at("board/live").path("scene").asString();
    }

    private List<String> shownToAnnBobAndGuests() {
        return List.of(shown(ann), shown(bob), shown(guest));
    }

    private void annGoesDown() {
        dm.ok(new TravelCommand.TakeStairs(scene, stairs, fighter));
    }

    private void nextTurn() {
        dm.ok(new CombatCommand.NextTurn(
                dm.at("board/desk").path("scene").asString(),
                state().get(Combat.KIND).turn()));
    }

    @Test
    void aCharacterGoesAloneWithItsFamiliarAndNobodyElseIsSentItsScene() {
        String owl = place("owl", cell(4, 4), 1);
        dm.ok(new TokenCommand.GiveToken(scene, owl, fighter));
        annGoesDown();
        ann.ok(new MoveCommand.MovePlayerToken(cellar, fighter, List.of(cell(2, 2), cell(1, 1))));
        ann.tell(new MarkCommand.PingMap(cellar, cell(1, 1)));
        int felt = table.played.size();
        ann.ok(new DiceCommand.RollDice("d12", null, null));
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, scene);
        assertThat(List.of(place(ann, fighter), label(ann, owl), label(ann, wizard)))
                .containsExactly(cell(1, 1), "Owl", "");
        assertThat(bob.traffic() + guest.traffic() + panel.traffic()).doesNotContain(cellar, "d12");
        assertThat(table.played).hasSize(felt);
        ann.refused(walk(fighter, cell(1, 1)), STALE);
        bob.refused(new MarkCommand.PingMap(cellar, cell(1, 1)), STALE);
        assertThat(dm.at("group/" + cellar).path("heroes").get(0).asString()).isEqualTo(fighter);
        table.restart();
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, scene);
    }

    @Test
    void theDmPicksTheGroupThatIsShownAndNoPhoneNotices() {
        annGoesDown();
        int heard = ann.received.size() + bob.received.size();
        dm.ok(new TravelCommand.ShowGroup(cellar));
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, cellar);
        assertThat(ann.received.size() + bob.received.size()).isEqualTo(heard);
        dm.ok(new HistoryCommand.Undo());
        assertThat(shownToAnnBobAndGuests()).containsOnly(scene);
    }

    @Test
    void groupsThatMeetAreOneAgain() {
        annGoesDown();
        dm.ok(new TravelCommand.TakeStairs(scene, stairs));
        assertThat(shownToAnnBobAndGuests()).containsOnly(cellar);
        assertThat(dm.all("group/")).isEmpty();
        dm.ok(new HistoryCommand.Undo());
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, scene);
    }

    @Test
    void showingAGroupsSceneMovesNobodyAndGatheringCanBeUndone() {
        annGoesDown();
        dm.ok(new SceneCommand.ShowScene(cellar));
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, cellar);
        dm.ok(new TravelCommand.GatherParty(scene));
        assertThat(shownToAnnBobAndGuests()).containsOnly(scene);
        assertThat(place(bob, fighter)).isNotNull();
        dm.ok(new HistoryCommand.Undo());
        assertThat(shownToAnnBobAndGuests()).startsWith(cellar, scene);
    }

    @Test
    void goLiveGathersThePartyWhereItWasSetOut() {
        String inn = dm.ok(new SceneCommand.AddBlankScene("Inn", "", 10, 10));
        dm.ok(new TokenCommand.AddParty(inn, cell(2, 2)));
        annGoesDown();
        dm.ok(new SceneCommand.ShowScene(inn));
        assertThat(shownToAnnBobAndGuests()).containsOnly(inn);
    }

    @Test
    void theSplitAndItsFightOutlastAPictureAndARestart() {
        String picture = dm.ok(new SceneCommand.AddBlankScene("Vision", "", 10, 10));
        dm.ok(new CombatCommand.CallInitiative(scene));
        annGoesDown();
        dm.ok(new SceneCommand.ShowScene(picture));
        assertThat(shownToAnnBobAndGuests()).containsOnly(picture);
        table.restart();
        dm.ok(new SceneCommand.ShowScene(cellar));
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, cellar);
        assertThat(dm.view).containsKey("shared-fight");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGatheringThatIsUndoneDuringAPictureSplitsThePartyAgain(boolean below) {
        String picture = dm.ok(new SceneCommand.AddBlankScene("Vision", "", 10, 10));
        dm.ok(new CombatCommand.CallInitiative(scene));
        annGoesDown();
        dm.ok(new TravelCommand.GatherParty(below ? cellar : scene));
        dm.ok(new SceneCommand.ShowScene(picture));
        dm.ok(new HistoryCommand.Undo());
        assertThat(shownToAnnBobAndGuests()).containsOnly(picture);
        dm.ok(new SceneCommand.ShowScene(scene));
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, scene);
        assertThat(dm.view).containsKey("shared-fight");
    }

    @Test
    void tokensSetOutInAdvanceDoNotStandAmongAGroup() {
        dm.ok(new TokenCommand.AddParty(cellar, cell(2, 2)));
        annGoesDown();

        assertThat(label(ann, wizard)).isEmpty();
        assertThat(shownToAnnBobAndGuests()).containsExactly(cellar, scene, scene);
        dm.ok(new HistoryCommand.Undo());
        assertThat(dm.at("group/" + cellar).isMissingNode()).isTrue();
        annGoesDown();
        dm.ok(new TokenCommand.AddParty(scene, cell(2, 2)));
        assertThat(shownToAnnBobAndGuests()).containsOnly(scene);
    }

    @Test
    void aQuoteGoesToTheGroupWhoseSceneIsOpen() {
        annGoesDown();
        dm.ok(new SceneCommand.OpenScene(cellar));
        assertThat(dm.ok(new HandoutCommand.ReadAloud("Bones crunch."))).isEqualTo("Brannoch");
        assertThat(ann.traffic()).contains("Bones");
        assertThat(bob.traffic() + guest.traffic()).doesNotContain("Bones");
    }

    @Test
    void whoIsNextLeavesOutThoseWhoHaveActed() {
        String oren = hero("Oren");
        Map.of(fighter, 15, wizard, 10, oren, 5)
                .forEach((id, score) -> dm.ok(new CombatCommand.SetInitiative(scene, id, score)));
        nextTurn();
        dm.ok(new CombatCommand.SetInitiative(scene, oren, 16));
        for (int turn = 0; turn < 5; turn++) {
            String promised = ann.at("combat/live").path("next").asString();
            nextTurn();
            assertThat(state().get(Combat.KIND).turn().active()).isEqualTo(promised);
        }
    }

    @Test
    void whoeverLosesTheirSceneIsShownTheOthers() {
        annGoesDown();
        dm.ok(new SceneCommand.RemoveScene(scene));
        assertThat(shownToAnnBobAndGuests()).containsOnly(cellar);
        dm.ok(new HistoryCommand.Undo());
        dm.ok(new SceneCommand.RemoveScene(cellar));
        assertThat(shownToAnnBobAndGuests()).containsOnly(scene);
    }

    @Test
    void oneFightRunsAcrossBothScenesAndEachGroupKnowsOnlyItsOwnMonsters() {
        String ogre = place("ogre", cell(6, 5), 1);
        String rat = dm.ok(new TokenCommand.AddTokens(
                cellar,
                enemies("Rat", cell(1, 1), 1, Look.Size.MEDIUM).look(),
                new Stats(1, 1, 1, 0),
                cell(1, 1),
                1,
                false));
        Map.of(fighter, 20, ogre, 15, wizard, 5)
                .forEach((id, score) -> dm.ok(new CombatCommand.SetInitiative(scene, id, score)));
        dm.ok(new CombatCommand.SetInitiative(cellar, rat, 10));
        nextTurn();
        annGoesDown();
        assertThat(ann.at("combat/live").findValuesAsString("label")).containsExactly("Brannoch", "Rat", "Ysolde");
        assertThat(bob.at("combat/live").findValuesAsString("label")).containsExactly("Brannoch", "Ogre", "Ysolde");
        ann.ok(new CombatCommand.EndOwnTurn(cellar, new Combat.Turn(1, fighter)));
        assertThat(state().get(Combat.KIND).turn().active()).isEqualTo(ogre);
        assertThat(ann.at("combat/live").path("elsewhere").asBoolean()).isTrue();
        assertThat(ann.at("combat/live").path("next").asString()).isEqualTo(rat);
        nextTurn();
        assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(cellar);
        nextTurn();
        bob.ok(new CombatCommand.EndOwnTurn(scene, new Combat.Turn(1, wizard)));
        assertThat(ann.at("combat/live").at("/turn/round").asInt()).isEqualTo(2);
        assertThat(bob.traffic()).doesNotContain(rat);
        dm.ok(new CombatCommand.EndCombat(scene));
        assertThat(ann.view).doesNotContainKey("combat/live");
    }

    @Test
    void aFightThatBeginsAfterTheSplitIsTheGroupsOwnUntilTheDmSharesIt() {
        annGoesDown();
        dm.ok(new CombatCommand.CallInitiative(scene));
        assertThat(ann.view).doesNotContainKey("combat/live");
        dm.ok(new CombatCommand.ShareFight(scene));
        ann.ok(new CombatCommand.RollOwnInitiative(cellar, 0, false, List.of(17)));
        assertThat(bob.at("combat/live").at("/order/0/score").asInt()).isEqualTo(17);
    }
}
