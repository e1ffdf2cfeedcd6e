package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Pool;
import centerpiece.fifth.StatBlock;
import centerpiece.reference.Reference;
import centerpiece.reference.Released;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Campaigns that hold creatures as 0.2.0 shipped them. */
class CorrectionsTest extends Fight {
    private static final JsonNode RELEASED =
            JsonMapper.shared().readTree(CorrectionsTest.class.getResourceAsStream("/stored/format-2.creatures.json"));

    private static StatBlock released(String creature) {
        return JsonMapper.shared().treeToValue(RELEASED.get(creature), StatBlock.class);
    }

    private String put(StatBlock block) {
        return dm.ok(new TokenCommand.AddTokens(
                scene,
                new Look(block.name(), Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM),
                MonsterRules.statsOf(block),
                cell(4, 4),
                1,
                false,
                block,
                null,
                null));
    }

    private List<MonsterCommand.Correction> offered() {
        return Released.corrections(campaign().all(Monster.BLOCKS).values());
    }

    private void correct() {
        dm.ok(new MonsterCommand.CorrectMonsters(offered(), null));
    }

    private Stats stats(String token) {
        return campaign().piece(state(), token).creature().stats();
    }

    private int fireballOfSixes(String mage, String target, int dice) {
        // The last face is the target's save.
        String result = dm.ok(
                use(mage, "Fireball", target, Collections.nCopies(dice + 1, 6).toArray(Integer[]::new)));
        return dm.at("result/" + result).at("/harms/0/amount").asInt();
    }

    @Test
    void aMagesFireballRollsNineDiceOnceCorrectedAndItsUsesStaySpent() {
        String mage = put(released("mage"));
        String wolf = put(released("wolf"));
        assertThat(fireballOfSixes(mage, wolf, 8)).isEqualTo(48);
        assertThat(offered()).extracting(one -> one.was().name()).containsExactlyInAnyOrder("Mage", "Wolf");
        correct();
        assertThat(offered()).isEmpty();
        assertThat(left(mage, "Fireball")).isEqualTo(1);
        assertThat(fireballOfSixes(mage, wolf, 9)).isEqualTo(54);
    }

    @Test
    void aTokenKeepsItsWoundsAndItsOwnNumbers() {
        String plain = put(released("adult-red-dragon"));
        String own = put(released("adult-red-dragon"));
        dm.ok(new TokenCommand.EditStats(scene, List.of(plain), 100, null, null, null));
        dm.ok(new TokenCommand.EditStats(scene, List.of(own), null, 300, 21, 7));
        dm.ok(use(plain, "Commanding Presence", own));
        correct();
        assertThat(stats(plain)).isEqualTo(new Stats(100, 256, 19, 12));
        assertThat(stats(own)).isEqualTo(new Stats(300, 300, 21, 7));
        assertThat(left(plain, Pool.LEGENDARY_ACTIONS)).isEqualTo(2);
    }

    @Test
    void aSavedMonsterKeepsTheNumbersThatTheDmGaveIt() {
        String dragon = put(released("adult-red-dragon"));
        dm.ok(new TokenCommand.EditStats(scene, List.of(dragon), null, null, null, 7));
        dm.ok(new MonsterCommand.SaveMonster(scene, dragon));
        dm.ok(new TokenCommand.RemoveTokens(scene, List.of(dragon)));
        correct();
        Monster saved = campaign()
                .all(Monster.KIND)
                .values()
                .filter(one -> one.look().name().equals("Adult Red Dragon"))
                .findFirst()
                .orElseThrow();
        assertThat(saved.stats().initiative()).isEqualTo(7);
        assertThat(campaign().all(Monster.BLOCKS).get(saved.block())).isEqualTo(Reference.creature("adult-red-dragon"));
    }

    @Test
    void anEditedCopyIsLeftAlone() {
        StatBlock knight = released("knight");
        List<StatBlock> edited = List.of(
                knight.withAc(19),
                knight.withName("Sir Osric"),
                knight.withActions(knight.actions().stream()
                        .map(action -> action.withText(action.text() + " He shouts."))
                        .toList()));
        edited.forEach(this::put);
        put(knight);
        correct();
        assertThat(campaign().all(Monster.BLOCKS).values())
                .containsAll(edited)
                .contains(Reference.creature("knight"))
                .doesNotContain(knight);
    }

    @Test
    void undoBringsBackTheOldCopiesAndTheOffer() {
        String dragon = put(released("adult-red-dragon"));
        correct();
        dm.ok(new HistoryCommand.Undo());
        assertThat(campaign().block(state().token(dragon))).isEqualTo(released("adult-red-dragon"));
        assertThat(stats(dragon).initiative()).isEqualTo(4);
        assertThat(offered()).hasSize(1);
        dm.ok(new HistoryCommand.Redo());
        assertThat(stats(dragon).initiative()).isEqualTo(12);
    }

    @Test
    void playersAreShownNothingOfIt() {
        put(released("knight"));
        String before = bob.view.toString();
        correct();
        assertThat(dm.view.toString()).contains("Parry");
        assertThat(bob.view.toString()).isEqualTo(before);
    }
}
