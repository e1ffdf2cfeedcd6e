package centerpiece.fifth;

import static centerpiece.fifth.DamageType.COLD;
import static centerpiece.fifth.DamageType.FIRE;
import static centerpiece.fifth.DamageType.SLASHING;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.dice.Formula;
import centerpiece.dice.Roll;
import centerpiece.reference.Reference;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Worked examples of each step. */
class RulesTest {
    private static Roll d20(int face, int bonus) {
        return Formula.parse(RollMode.NORMAL.formula(bonus)).roll(sides -> face);
    }

    @Test
    void anAttackHitsAtTheArmourClassAndOnATwentyAndNeverOnAOne() {
        assertThat(List.of(
                        d20(10, 5).hits(15),
                        d20(9, 5).hits(15),
                        d20(20, 0).hits(30),
                        d20(1, 20).hits(5)))
                .containsExactly(true, false, true, false);
    }

    @Test
    void aCriticalHitDoublesTheDiceAndNotTheModifier() {
        assertThat(DiceSums.doubled("d8+2d6+3")).isEqualTo("2d8+4d6+3");
    }

    @Test
    void halvingComesBeforeResistanceAndThatBeforeVulnerability() {
        var defences = new Defences(List.of(FIRE), List.of(COLD), List.of(FIRE), List.of());
        assertThat(Harm.taken(List.of(new Harm(23, FIRE)), Harm.Share.FULL, defences))
                .isEqualTo(22);
        assertThat(Harm.taken(
                        List.of(new Harm(27, FIRE), new Harm(9, COLD), new Harm(7, SLASHING)),
                        Harm.Share.HALF,
                        defences))
                .isEqualTo(12 + 3);
        assertThat(IntStream.of(4, 21, 23, 90).map(Harm::concentrationDc)).containsExactly(10, 10, 11, 30);
    }

    @Test
    void deathSavesCountToThree() {
        assertThat(DeathSaves.NONE
                        .after(1, true)
                        .after(10, false)
                        .after(9, false)
                        .fatal())
                .isTrue();
        DeathSaves stable = DeathSaves.NONE
                .after(10, false)
                .after(2, false)
                .after(15, false)
                .after(19, false);
        assertThat(stable.stabilised()).isTrue();
        assertThat(stable.hurt(true)).isEqualTo(new DeathSaves(0, 2));
    }

    @Test
    void aSheetFollowsFromClassLevelAndScoresUnlessANumberIsTyped() {
        CharacterSheet wizard = CharacterSheet.blank(CharacterClass.WIZARD)
                .withLevel(5)
                .withScores(List.of(8, 14, 14, 18, 12, 10))
                .withExpertise(List.of(Skill.ARCANA));
        assertThat(new SheetFigures(wizard).all())
                .containsAllEntriesOf(Map.of(
                        "proficiency",
                        3,
                        "spell-dc",
                        15,
                        "spell-attack",
                        7,
                        "save:INT",
                        7,
                        "save:STR",
                        -1,
                        "skill:ARCANA",
                        10,
                        "slots:3",
                        2,
                        "slots:4",
                        0));
        assertThat(new SheetFigures(wizard).maxHp()).isEqualTo(32);
        assertThat(new SheetFigures(wizard.withTyped(List.of(new CharacterSheet.Typed("proficiency", 4)))).all())
                .containsEntry("spell-dc", 16);
        assertThat(List.of(
                        CharacterClass.PALADIN.slots(5, 2),
                        CharacterClass.WARLOCK.slots(5, 3),
                        CharacterClass.WARLOCK.slots(5, 1),
                        CharacterClass.FIGHTER.slots(20, 1)))
                .containsExactly(2, 2, 0, 0);
    }

    @Test
    void spellsGrowWithTheSlotAndCantripsWithTheCaster() {
        BiFunction<String, Integer, String> dice = (id, slot) -> Reference.spell(id)
                .castBy(new Spell.Caster(11, 4, 8, 16), slot)
                .effects()
                .getFirst()
                .damage()
                .getFirst()
                .dice();
        assertThat(List.of(dice.apply("fireball", 5), dice.apply("fire-bolt", 0), dice.apply("cure-wounds", 2)))
                .containsExactly("10d6", "3d10", "4d8+4");
    }
}
