package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestScreen;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HiddenThingsTest extends Fixture {
    @Test
    void workOutOfSightSendsOutsidersNothing() {
        List<TestScreen> outsiders = List.of(guest, ann, panel, table.projector());
        outsiders.forEach(screen -> screen.received.clear());
        String lich = enemy("Lich", cell(15, 5));
        hurt(lich, 5);
        dm.tell(drag(lich, cell(5, 5)));
        dm.ok(carry(lich, cell(16, 2)));
        hide(lich, true);
        dm.ok(carry(lich, cell(6, 2)));
        dm.ok(new CombatCommand.RollInitiative(scene, List.of(lich), null, null));
        dm.ok(new CombatCommand.SetTarget(scene, lich, fighter));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        dm.ok(new DiceCommand.RollDice("d20", null, null));
        dm.ok(new HandoutCommand.SendHandout(dm.ok(new HandoutCommand.AddHandout("", "Psst", null)), wizard));
        dm.ok(new TokenCommand.AddParty(dm.ok(new SceneCommand.AddBlankScene("Next", "", 5, 5)), cell(1, 1)));
        dm.ok(new HistoryCommand.Undo());
        table.advance(30_000);
        outsiders.forEach(screen -> assertThat(screen.received).isEmpty());
        assertThat(table.played).isEmpty();
        assertThat(bob.traffic()).contains("Psst").doesNotContain("Lich", "Secret lair", "Goblin");
    }

    @Test
    void whatIsHiddenIsRefusedLikeWhatIsNotThere() {
        String lich = enemy("Lich", cell(15, 5));
        assertThat(ann.send(new CombatCommand.SetTarget(scene, fighter, lich)))
                .isEqualTo(ann.send(new CombatCommand.SetTarget(scene, fighter, "nothing")));
        assertThat(ann.send(walk(lich, cell(1, 1)))).isEqualTo(ann.send(walk("nothing", cell(1, 1))));
        String other = dm.ok(new SceneCommand.AddBlankScene("Next", "", 5, 5));
        assertThat(ann.send(new MoveCommand.MovePlayerToken(other, fighter, List.of())))
                .isEqualTo(ann.send(new MoveCommand.MovePlayerToken("nothing", fighter, List.of())));
    }

    @Test
    void copiesAreNumberedInTheOrderThatPlayersMeetThem() {
        String[] rats = dm.ok(enemies("Rat", cell(15, 5), 4, Look.Size.SMALL)).split(",");
        dm.ok(carry(rats[3], cell(6, 1)));
        dm.ok(carry(rats[2], cell(7, 1)));
        assertThat(List.of(label(guest, rats[3]), label(guest, rats[2]))).containsExactly("Rat", "Rat 2");
        assertThat(Arrays.stream(rats)
                        .map(id -> dm.at("token/desk/" + id).path("label").asString()))
                .containsExactlyInAnyOrder("Rat", "Rat 2", "Rat 3", "Rat 4");
    }

    @Test
    void copiesPlacedAtTheEdgeOfTheFogStayInIt() {
        dm.ok(enemies("Rat", cell(10, 5), 20, Look.Size.SMALL));
        assertThat(guest.traffic()).doesNotContain("Rat");
        assertThat(state().tokens().values().map(Token::at)).hasSize(25).doesNotHaveDuplicates();
    }

    @Test
    void aLargeTokenShowsByAnyOfItsSquares() {
        assertThat(label(guest, dm.ok(enemies("Ogre", new Point(1000, 500), 1, Look.Size.LARGE))))
                .isEqualTo("Ogre");
        assertThat(label(guest, dm.ok(enemies("Troll", new Point(1100, 200), 1, Look.Size.LARGE))))
                .isEmpty();
    }

    @Test
    void playersLearnOnlyAWordOfAnEnemysHealth() {
        String ogre = enemy("Ogre", cell(8, 8));
        hurt(ogre, 4000);
        assertThat(ann.at("token/live/" + ogre).path("health").asString()).isEqualTo("HURT");
        ann.received.clear();
        hurt(ogre, 3000);
        assertThat(ann.received).isEmpty();
        hurt(ogre, 2160);
        assertThat(ann.at("token/live/" + ogre).path("health").asString()).isEqualTo("BLOODIED");
        assertThat(guest.traffic()).doesNotContain("4321", "2160", "maxHp");
    }

    @Test
    void aTargetThatSlipsOutOfSightIsNeitherNamedNorStruck() {
        String ogre = enemy("Ogre", cell(8, 8));
        ann.ok(new CombatCommand.SetTarget(scene, fighter, ogre));
        hide(ogre, true);
        ann.received.clear();
        dm.ok(new CombatCommand.SetInitiative(scene, fighter, 10));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        ann.sync();
        assertThat(ann.traffic()).doesNotContain(ogre, "\"attack\"");
    }

    @Test
    void aBlackoutOrAnotherGameTakesTheSceneAway() {
        dm.ok(new SceneCommand.SetBlackout(true));
        assertThat(ann.view.keySet()).noneMatch(key -> key.contains("live"));
        dm.ok(new SceneCommand.SetBlackout(false));
        assertThat(ann.view).containsKey("board/live");
        dm.ok(new LobbyCommand.SwitchGame(null));
        assertThat(ann.view.keySet()).noneMatch(key -> key.contains("live"));
    }
}
