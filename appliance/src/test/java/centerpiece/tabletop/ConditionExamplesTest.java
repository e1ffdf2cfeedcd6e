package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.NOT_NOW;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Skill;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conditions, dying and the map. Each right result is from the rules glossary of SRD 5.2.1. */
class ConditionExamplesTest extends Duel {
    private final String ogre = enemy("Ogre", cell(6, 5));

    private String swing(RollMode chosen, String target) {
        return dm.ok(new ActionCommand.UseAction(
                scene, fighter, "Longsword", null, List.of(target), null, null, chosen, null, null));
    }

    @ParameterizedTest
    @CsvSource({
        "Blinded, , DISADVANTAGE",
        "Poisoned, , DISADVANTAGE",
        "Prone, , DISADVANTAGE",
        "Restrained, , DISADVANTAGE",
        "Invisible, , ADVANTAGE",
        ", Prone, ADVANTAGE",
        ", Stunned, ADVANTAGE",
        ", Petrified, ADVANTAGE",
        ", Blinded, ADVANTAGE",
        ", Invisible, DISADVANTAGE",
        "Poisoned, Restrained, NORMAL"
    })
    void conditionsGiveAdvantageAndDisadvantageWhichCancel(String own, String targets, RollMode mode) {
        Optional.ofNullable(own).ifPresent(condition -> mark(fighter, condition, true));
        Optional.ofNullable(targets).ifPresent(condition -> mark(ogre, condition, true));
        assertThat(row(swing(null, ogre)).mode()).isEqualTo(mode);
    }

    @Test
    void chosenAdvantageWhileProneIsAStraightRoll() {
        mark(fighter, "Prone", true);
        assertThat(row(swing(RollMode.ADVANTAGE, ogre)).mode()).isEqualTo(RollMode.NORMAL);
    }

    @Test
    void theParalysedAreHitCriticallyFromBesideAndFailDexteritySaves() {
        mark(ogre, "Paralyzed", true);
        assertThat(row(dm.ok(use(fighter, "Longsword", ogre, 12, 12, 1, 1))).critical())
                .isTrue();
        assertThat(row(dm.ok(use(wizard, "Fire Bolt", ogre, 12, 12, 1))).critical())
                .isFalse();
        assertThat(row(cast("Sacred Flame", null, List.of(ogre)))).matches(row -> row.lands() && row.total() == null);
    }

    @Test
    void thePetrifiedResistAllDamage() {
        mark(ogre, "Petrified", true);
        apply(dm.ok(use(fighter, "Longsword", ogre, 12, 12, 8)));
        assertThat(hp(ogre)).isEqualTo(4321 - 5);
    }

    @Test
    void theGrappledHaveDisadvantageOnAllButTheirHolder() {
        String crab = add("giant-crab", 4, 5);
        land(crab, "Claw", fighter);
        assertThat(List.of(row(swing(null, crab)).mode(), row(swing(null, ogre)).mode()))
                .containsExactly(RollMode.NORMAL, RollMode.DISADVANTAGE);
    }

    @Test
    void thePoisonedHaveDisadvantageOnChecksAndNotOnSaves() {
        mark(fighter, "Poisoned", true);
        assertThat(ann.ok(new ActionCommand.RollTest(
                        fighter, new D20Test(Ability.STR, Skill.ATHLETICS, false), null, List.of())))
                .startsWith("need:20,20");
        assertThat(ann.ok(new ActionCommand.RollTest(fighter, D20Test.saveOf(Ability.STR), null, List.of())))
                .doesNotContain("20,20");
    }

    @Test
    void exhaustionTakesTwoALevelIsEasedByALongRestAndKillsAtSix() {
        mark(fighter, "Exhaustion", true);
        mark(fighter, "Exhaustion", true);
        assertThat(row(dm.ok(use(fighter, "Longsword", ogre, 10, 1))).total()).isEqualTo(10 + 5 - 4);
        dm.ok(new ActionCommand.Rest(true));
        assertThat(creature(fighter).exhaustion()).isEqualTo(1);
        IntStream.range(0, 5).forEach(level -> mark(fighter, "Exhaustion", true));
        assertThat(creature(fighter).dead()).isTrue();
    }

    @Test
    void theDyingSaveOnceATurnCanBeStabilisedWakeProneAndAreNotHealedOnceDead() {
        order(fighter, ogre);
        damage(fighter, 100);
        ann.ok(new ActionCommand.RollDeathSave(fighter, List.of(5)));
        ann.refused(new ActionCommand.RollDeathSave(fighter, List.of(20)), NOT_NOW);
        next(2);
        dm.ok(new ActionCommand.Stabilise(fighter));
        ann.refused(new ActionCommand.RollDeathSave(fighter, List.of(20)), NOT_NOW);
        apply(cast("Cure Wounds", 1, List.of(fighter), 1, 1));
        assertThat(conditions(fighter)).containsExactly("Prone");
        damage(fighter, 200);
        apply(cast("Cure Wounds", 1, List.of(fighter), 8, 8));
        assertThat(creature(fighter))
                .matches(dead -> dead.dead() && dead.stats().hp() == 0);
    }

    @Test
    void aBowHasDisadvantageBesideAnEnemyAndAtLongRangeAndReachOnlyWarns() {
        dm.ok(carry(rogue, cell(7, 5)));
        assertThat(terms(dm.ok(use(rogue, "Shortbow", ogre)))).containsExactly("DISADVANTAGE An enemy within 5 feet");
        String far = enemy("Far", cell(19, 9));
        dm.ok(carry(rogue, cell(0, 9)));
        assertThat(terms(dm.ok(use(rogue, "Shortbow", far)))).containsExactly("DISADVANTAGE Long range");
        assertThat(result(swing(null, far)).beyond()).isTrue();
    }

    @Test
    void aCreatureInBetweenGivesHalfCoverAndAWallMore() {
        dm.ok(carry(wizard, cell(1, 5)));
        assertThat(row(dm.ok(use(wizard, "Fire Bolt", ogre))).reasons().ac()).isEqualTo(13 + 2);
        dm.ok(new WallCommand.AddWalls(scene, Wall.Sort.WALL, List.of(new Point(600, 300), new Point(600, 800))));
        assertThat(row(dm.ok(use(wizard, "Fire Bolt", ogre))).reasons().ac()).isEqualTo(13 + 5);
    }

    @Test
    void anInvisibleMonsterIsNotSentToTheParty() {
        mark(ogre, "Invisible", true);
        assertThat(List.of(ann, guest, panel)).allMatch(screen -> place(screen, ogre) == null);
        mark(ogre, "Invisible", false);
        assertThat(place(ann, ogre)).isEqualTo(cell(6, 5));
    }
}
