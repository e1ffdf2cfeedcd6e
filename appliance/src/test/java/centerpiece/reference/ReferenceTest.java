package centerpiece.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import centerpiece.fifth.Action;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Uses;
import centerpiece.formats.monsters.MonsterFile;
import centerpiece.formats.monsters.MonsterText;
import centerpiece.formats.monsters.Terms;
import centerpiece.tabletop.monster.MonsterCommand.Described;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    private static final Pattern AVERAGE = Pattern.compile("(\\d+) \\((\\d+)d(\\d+)([+-]\\d+)?\\)");

    @Test
    void everyCreatureHasAShippedIconAndNoEmptyTrait() throws IOException {
        String icons = Files.readString(Path.of("../kiosk/src/games/tabletop/icons.json"));
        assertThat(Bestiary.list()).hasSize(330).allSatisfy(creature -> {
            assertThat(icons).contains('"' + creature.look().icon() + '"');
            assertThat(Reference.creature(creature.id()).actions())
                    .noneMatch(
                            action -> action.text().isEmpty() || action.name().equals("Notes"));
        });
    }

    @Test
    void everyAverageAgreesWithItsDice() {
        List<MatchResult> averages = Bestiary.FILES.stream()
                .flatMap(file ->
                        AVERAGE.matcher(Reference.seed("bestiary/" + file)).results())
                .toList();
        assertThat(averages).hasSizeGreaterThan(900);
        assertThat(averages.stream()
                        .filter(found -> number(found, 1)
                                != Math.max(1, number(found, 2) * (number(found, 3) + 1) / 2 + number(found, 4)))
                        .map(MatchResult::group))
                .isEmpty();
    }

    private static int number(MatchResult found, int group) {
        return found.group(group) == null ? 0 : Integer.parseInt(found.group(group));
    }

    @Test
    void everyCreatureComesBackTheSameFromTheTextThatEditsIt() {
        for (Bestiary.Listed creature : Bestiary.list()) {
            Described monster = Bestiary.monster(creature.id());
            assertThat(MonsterFile.read(MonsterText.of(monster, Reference.spells()), Reference.spells())
                            .all())
                    .containsExactly(monster);
        }
    }

    @Test
    void everySpellCanBeCastAtAnyLevel() {
        assertThat(Reference.spells()).hasSize(339).allSatisfy((id, spell) -> {
            assertThat(id).isEqualTo(Terms.id(spell.name()));
            spell.castBy(new Spell.Caster(20, 5, 11, 19), 9).check();
        });
        assertThat(Reference.spell("fireball")
                        .castBy(new Spell.Caster(9, 4, 8, 16), 5)
                        .effects()
                        .getFirst()
                        .damage())
                .containsExactly(new Damage("10d6", DamageType.FIRE));
    }

    @Test
    void aDragonsSpellsAreActionsWithItsOwnFigures() {
        StatBlock dragon = Reference.creature("adult-red-dragon");
        assertThat(dragon.legendaryActions()).isEqualTo(3);
        assertThat(dragon.legendaryResistance()).isEqualTo(3);
        assertThat(action(dragon, "Fireball").uses()).isEqualTo(new Uses(Uses.Per.DAY, 1, null));
        assertThat(action(dragon, "Fireball").effects().getFirst().number()).isEqualTo(20);
        assertThat(action(dragon, "Fiery Rays").effects().getFirst().number()).isEqualTo(12);
        assertThat(action(dragon, "Pounce").effects())
                .isEqualTo(action(dragon, "Rend").effects());
    }

    @Test
    void aSpellIsCastAsTheNoteBesideItSays() {
        assertThat(action(Reference.creature("mage"), "Fireball").text()).startsWith("Cast at level 4, for 9d6.");
        assertThat(action(Reference.creature("guardian-naga"), "Flame Strike")
                        .effects()
                        .getFirst()
                        .damage())
                .containsExactly(new Damage("6d6", DamageType.FIRE), new Damage("6d6", DamageType.RADIANT));
        assertThat(action(Reference.creature("deva"), "Shapechange").concentration())
                .isFalse();
    }

    @Test
    void aTraitCanListSpells() {
        Action scrying = action(Reference.creature("green-hag"), "Scrying");
        assertThat(scrying.uses()).isEqualTo(new Uses(Uses.Per.DAY, 1, null));
        assertThat(scrying.effects().getFirst().number()).isEqualTo(11);
    }

    @Test
    void countsAndPenaltiesAreNotTakenForRolls() {
        assertThat(action(Reference.creature("medusa"), "Multiattack").effects())
                .isEmpty();
        assertThat(action(Reference.creature("gray-ooze"), "Corrosive Form").effects())
                .isEmpty();
    }

    @Test
    void anAttackTypedUnderACopyIsItsOwnAction() {
        String text = MonsterText.of(Bestiary.monster("wolf"), Reference.spells()) + "Claw. Melee +3: 1d4 slashing.";
        StatBlock wolf =
                MonsterFile.read(text, Reference.spells()).all().getFirst().block();
        assertThat(action(wolf, "Claw").effects().getFirst().number()).isEqualTo(3);
    }

    @Test
    void theSrdFilesImportAndNearlyAllTheirRollsAreUnderstood() throws IOException {
        Pattern roll = Pattern.compile("Attack Roll:|Saving Throw: DC");
        List<Action> rolled = srd().stream()
                .flatMap(block -> block.actions().stream())
                .filter(action -> roll.matcher(action.text()).find())
                .toList();
        assertThat(rolled).hasSizeGreaterThan(550);
        assertThat(rolled)
                .allSatisfy(
                        action -> assertThat(action.effects()).as(action.text()).hasSizeGreaterThanOrEqualTo((int)
                                roll.matcher(action.text()).results().count()));
        assertThat(rolled.stream()
                        .flatMap(action -> action.effects().stream())
                        .filter(effect -> effect.isAttack() && effect.damage().isEmpty()))
                .as("Only the roper's tentacle deals no damage")
                .hasSize(1);
    }

    private static Action action(StatBlock block, String name) {
        return block.actions().stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(block.name() + " has no " + name));
    }

    private static List<StatBlock> srd() throws IOException {
        String samples = System.getenv("CENTERPIECE_SAMPLES");
        assumeTrue(samples != null, "CENTERPIECE_SAMPLES does not name a folder with srd/ in it");
        List<StatBlock> blocks = new ArrayList<>();
        for (String file : List.of("monsters.md", "animals.md")) {
            MonsterFile.read(Files.readString(Path.of(samples, "srd", file)), Reference.spells())
                    .all()
                    .forEach(monster -> blocks.add(monster.block()));
        }
        assertThat(blocks).hasSize(329);
        return blocks;
    }
}
