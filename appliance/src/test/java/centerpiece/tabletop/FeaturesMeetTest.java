package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.monster.Difficulty;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where one feature must remember another. */
class FeaturesMeetTest extends Fight {
    private void wall(double... cells) {
        dm.ok(new WallCommand.AddWalls(
                scene,
                Wall.Sort.WALL,
                IntStream.range(0, cells.length / 2)
                        .mapToObj(i -> Dungeon.corner(cells[2 * i], cells[2 * i + 1]))
                        .toList()));
    }

    @Test
    void aMonsterThatIsGivenToAPlayerIsAnAllyUntilItIsTakenBack() {
        String wolf = place("wolf", cell(5, 5), 1);
        ann.ok(new CombatCommand.SetTarget(scene, fighter, wolf));
        dm.ok(new TokenCommand.GiveToken(scene, wolf, fighter));
        dm.ok(new ActionCommand.ChangeHp(scene, List.of(wolf), -1));
        assertThat(ann.at("token/live/" + wolf).at("/look/kind").asString()).isEqualTo("ALLY");
        assertThat(ann.at("own-turn").path("target").isNull()).isTrue();
        assertThat(dm.view).doesNotContainKey("difficulty");
        ann.ok(walk(wolf, cell(6, 6)));
        ann.refused(use(wolf, "Bite", wolf), INVALID);
        dm.ok(new TokenCommand.GiveToken(scene, wolf, null));
        assertThat(ann.at("token/live/" + wolf).at("/look/kind").asString()).isEqualTo("ENEMY");
    }

    @Test
    void aGroupThatIsDraggedOrNudgedIntoACorridorStaysInIt() {
        wall(10, 0, 10, 4, 19, 4, 19, 5, 10, 5, 10, 10);
        List<String> party = campaign()
                .heroes()
                .ids()
                .sorted(Comparator.comparing(id -> !id.equals(fighter)))
                .toList();
        Point from = state().token(fighter).at();
        dm.ok(new MoveCommand.MoveTokens(
                scene,
                party.stream()
                        .map(id -> {
                            Point at = state().token(id).at();
                            return new MoveCommand.Move(
                                    id, List.of(new Point(at.x() + 1550 - from.x(), at.y() + 450 - from.y())));
                        })
                        .toList()));
        dm.ok(new MoveCommand.NudgeTokens(scene, party, 0, 1));
        assertThat(party.stream().map(id -> state().token(id).at()))
                .doesNotHaveDuplicates()
                .allMatch(at -> at.y() == 450);
    }

    @Test
    void aTypedScoreMovesAWholeGroupAndRejoinsOneThatLeftIt() {
        List<String> goblins = List.of(place("goblin-warrior", cell(6, 5), 3).split(",", -1));
        dm.ok(new CombatCommand.RollInitiative(scene, goblins, true, null));
        dm.ok(new CombatCommand.SetInitiative(scene, goblins.getFirst(), 25));
        Supplier<Long> turns = () -> state().get(Combat.KIND).order().stream()
                .map(Combat.Combatant::rank)
                .distinct()
                .count();
        assertThat(state().get(Combat.KIND).order()).allMatch(one -> one.score() == 25);
        assertThat(turns.get()).isEqualTo(1);
        String first = state().get(Combat.KIND).order().getFirst().id();
        dm.ok(new CombatCommand.ShiftCombatant(scene, first, 2));
        assertThat(turns.get()).isEqualTo(2);
        dm.ok(new CombatCommand.SetInitiative(scene, first, 25, true));
        assertThat(turns.get()).isEqualTo(1);
    }

    @Test
    void aLanternThatIsPutOutAndLitAgainIsALantern() {
        dm.ok(new LightCommand.CarryLight(scene, List.of(fighter), Glow.Preset.LANTERN));
        ann.ok(new LightCommand.LightTorch(scene, false));
        table.restart();
        ann.ok(new LightCommand.LightTorch(scene, true));
        bob.ok(new LightCommand.LightTorch(scene, true));
        assertThat(Stream.of(fighter, wizard)
                        .map(id -> dm.at("senses/" + id).path("light").asString()))
                .containsExactly("LANTERN", "TORCH");
    }

    /** A Goblin Warrior is worth 50 XP and an Ogre 450. */
    @Test
    void difficultyIsThatOfTheFightASelectionOrARoom() {
        List<String> goblins = List.of(place("goblin-warrior", cell(6, 5), 2).split(",", -1));
        String ogre = place("ogre", cell(15, 5), 1);
        assertThat(dm.at("difficulty").path("xp").asInt()).isEqualTo(550);
        String den = dm.ok(new RoomCommand.SaveRoom(
                scene, null, "Den", "", List.of(cell(12, 0), cell(19, 0), cell(19, 9), cell(12, 9))));
        assertThat(dm.view).doesNotContainKey("difficulty");
        Difficulty.Judged judged = Difficulty.of(campaign(), state(), Set.of(goblins.getFirst(), ogre));
        assertThat(judged.selection().xp()).isEqualTo(500);
        assertThat(judged.rooms())
                .singleElement()
                .matches(room -> room.room().equals(den)
                        && room.selected()
                        && room.difficulty().xp() == 450);
        dm.ok(new CombatCommand.RollInitiative(scene, goblins, true, null));
        assertThat(dm.at("difficulty").path("xp").asInt()).isEqualTo(100);
    }

    @Test
    void aHiddenMonstersBreathShowsOnlyOnceTheMonsterDoes() {
        String dragon = place("adult-red-dragon", cell(8, 1), 1);
        hide(dragon, true);
        int heard = guest.received.size();
        dm.ok(new ActionCommand.UseAction(
                scene, dragon, "Fire Breath", null, null, cell(2, 5), null, null, null, null));
        table.commit();
        assertThat(guest.received).hasSize(heard);
        assertThat(ann.traffic() + panel.traffic()).doesNotContain("template/", "caught/");
        hide(dragon, false);
        assertThat(guest.all("template/")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void stairsInTheDarkLandACharacterInOnePlaceWhoeverLurksThere(boolean toAnotherScene) {
        String below = toAnotherScene ? dm.ok(new SceneCommand.AddBlankScene("Cellar", "", 20, 10)) : scene;
        dm.ok(new LightCommand.SetLighting(below, Lighting.Ambient.DARK));
        List<String> others =
                campaign().heroes().ids().filter(id -> !id.equals(fighter)).toList();
        dm.ok(new TokenCommand.RemoveTokens(scene, others));
        dm.ok(new LightCommand.SetDarkvision(scene, List.of(fighter), null));
        dm.ok(new LightCommand.CarryLight(scene, List.of(fighter), null));
        String stairs = dm.ok(new TravelCommand.AddStairs(scene, cell(4, 5), below, cell(15, 5)));
        Supplier<Point> landing = () -> {
            dm.ok(new FogCommand.FillFog(below, false));
            ann.ok(walk(fighter, cell(4, 5)));
            if (toAnotherScene) {
                dm.ok(new TravelCommand.TakeStairs(scene, stairs));
            }
            Point at = campaign().scene(below).token(fighter).at();
            dm.ok(new TravelCommand.SendTokens(below, List.of(fighter), scene, cell(2, 5), false));
            dm.ok(new SceneCommand.ShowScene(scene));
            return at;
        };
        Point alone = landing.get();
        dm.ok(new TokenCommand.AddTokens(
                below, enemies("Lurker", alone, 1, Look.Size.MEDIUM).look(), new Stats(1, 1, 1, 0), alone, 1, false));
        assertThat(landing.get()).isEqualTo(alone);
    }
}
