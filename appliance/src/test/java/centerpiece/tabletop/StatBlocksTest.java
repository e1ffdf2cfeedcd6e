package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Refusal;
import centerpiece.reference.Bestiary;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class StatBlocksTest extends Fixture {
    private List<String> place(String creature, int count, boolean rolled) {
        MonsterCommand.Described monster = Bestiary.monster(creature);
        return List.of(dm.ok(new TokenCommand.AddTokens(
                        scene,
                        monster.look(),
                        MonsterRules.statsOf(monster.block()),
                        cell(4, 4),
                        count,
                        false,
                        monster.block(),
                        rolled,
                        null))
                .split(","));
    }

    private int blocks() {
        return campaign().all(Monster.BLOCKS).size();
    }

    @Test
    void aStatBlockIsStoredOnceGoesWithItsLastTokenAndComesBackOnUndo() {
        int before = blocks();
        List<String> first = place("wolf", 2, false);
        List<String> second = place("wolf", 1, false);
        assertThat(blocks()).isEqualTo(before + 1);
        assertThat(dm.all("stat-block/")).hasSize(1);
        dm.ok(new TokenCommand.RemoveTokens(scene, first));
        dm.ok(new TokenCommand.RemoveTokens(scene, second));
        assertThat(blocks()).isEqualTo(before);
        assertThat(dm.all("stat-block/")).isEmpty();
        dm.ok(new HistoryCommand.Undo());
        assertThat(campaign().block(state().tokens().get(second.getFirst())))
                .isEqualTo(Bestiary.monster("wolf").block());
    }

    @Test
    void rolledHitPointsDifferWithinTheDice() {
        List<Integer> rolled = place("wolf", 20, true).stream()
                .map(id -> campaign().piece(state(), id).creature().stats().maxHp())
                .distinct()
                .toList();
        assertThat(rolled).hasSizeGreaterThan(2).allMatch(hp -> hp >= 4 && hp <= 18);
    }

    @Test
    void aPlayerWhoSeesTheMonsterIsSentNothingOfItsStatBlock() {
        place("wolf", 1, false);
        assertThat(bob.view.toString()).contains("Wolf").doesNotContain("Pack Tactics", "difficulty", "stat-block");
        assertThat(dm.view.toString()).contains("Pack Tactics");
    }

    @Test
    void theDifficultyCountsOnlyTheLiving() {
        List<String> ogres = place("ogre", 2, false);
        assertThat(dm.at("difficulty").path("xp").asInt()).isEqualTo(900);
        hurt(ogres.getFirst(), 0);
        assertThat(dm.at("difficulty").path("xp").asInt()).isEqualTo(450);
    }

    @Test
    void theTextOfAllStatBlocksHasALimit() {
        MonsterCommand.Described wolf = Bestiary.monster("wolf");
        StatBlock wordy = wolf.block()
                .withActions(List.of())
                .withDetails(List.of(new StatBlock.Detail("Lore", "x".repeat(19_900))));
        IntFunction<TokenCommand> another = number -> new TokenCommand.AddTokens(
                scene,
                wolf.look(),
                MonsterRules.statsOf(wordy),
                cell(4, 4),
                1,
                false,
                wordy.withXp(number),
                false,
                null);
        int room = Monster.MAX_TEXT_IN_ALL / wordy.allText().length();
        for (int number = 0; number < room; number++) {
            dm.ok(another.apply(number));
            table.advance(1000);
        }
        assertThat(dm.refused(another.apply(room), Refusal.Reason.TOO_LARGE))
                .isEqualTo("The limit is 4000000 characters of stat blocks.");
    }
}
