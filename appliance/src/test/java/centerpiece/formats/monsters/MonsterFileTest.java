package centerpiece.formats.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Uses;
import centerpiece.game.Refusal;
import centerpiece.reference.Reference;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MonsterFileTest {
    private static final String PDF_2014 = """
            Bog Drake
            Large dragon, neutral evil
            Armor Class 15 (natural armor)
            Hit Points 52 (7d10 + 14)
            Speed 30 ft., swim 30 ft.
            STR DEX CON INT WIS CHA
            17 (+3) 8 (−1) 14 (+2) 6 (−2) 12 (+1) 10 (+0)
            Saving Throws Con +4
            Damage Resistances acid; bludgeoning, piercing, and
            slashing from nonmagical attacks
            Challenge 3 (700 XP)
            Reek. It smells of old
            peat.
            ACTIONS
            Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one
            target. Hit: 10 (2d6 + 3) piercing damage plus 2 (1d4)
            acid damage.
            Mud Breath (Recharge 5–6). It spews mud in a 15-foot
            cone. Everyone there must make a DC 12 Dexterity saving
            throw, taking 14 (4d6) acid damage and being knocked
            prone on a failure, or half as much on a success.
            """;
    private static final String PDF_2024 = """
            Bog Drake
            Large Dragon, Neutral Evil
            AC 15 Initiative −1 (9)
            HP 52 (7d10 + 14)
            Speed 30 ft., Swim 30 ft.
            MOD SAVE MOD SAVE MOD SAVE
            Str 17 +3 +3 Dex 8 −1 −1 Con 14 +2 +4
            Int 6 −2 −2 Wis 12 +1 +1 Cha 10 +0 +0
            Resistances Acid
            CR 3 (XP 700; PB +2)
            Traits
            Reek. It smells of old peat.
            Actions
            Bite. Melee Attack Roll: +5, reach 5 ft. Hit: 10 (2d6 + 3)
            Piercing damage plus 2 (1d4) Acid damage.
            Mud Breath (Recharge 5–6). Dexterity Saving Throw: DC 12,
            everyone in a 15-foot Cone. Failure: 14 (4d6) Acid damage,
            and it has the Prone condition. Success: Half damage.
            """;
    private static final String HOMEBREWERY = """
            {{monster,frame
            ## Bog Drake
            *Large dragon, neutral evil*
            ___
            **Armor Class** :: 15 (natural armor)
            **Hit Points**  :: 52(7d10 + 14)
            **Speed**       :: 30ft.
            ___
            |  STR  |  DEX  |  CON  |  INT  |  WIS  |  CHA  |
            |:-----:|:-----:|:-----:|:-----:|:-----:|:-----:|
            |17 (+3)|8 (-1)|14 (+2)|6 (-2)|12 (+1)|10 (+0)|
            ___
            **Saving Throws** :: Con +4
            **Damage Resistances** :: acid
            **Challenge** :: 3 (700 XP) {{bonus **Proficiency Bonus** +2}}
            ___
            ***Reek.*** It smells of old peat.
            :
            ### Actions
            ***Bite.*** *Melee Weapon Attack:* +5 to hit, reach 5ft., one target. *Hit* 10 (2d6 + 3) piercing damage plus 2 (1d4) acid damage.
            ***Mud Breath (Recharge 5-6).*** A 15-foot cone: DC 12 Dex save or take 4d6 acid damage and fall prone; half as much on a success.
            }}
            """;
    private static final String JSON = """
            {"Name": "Bog Drake", "Type": "Large dragon", "HP": {"Value": 52, "Notes": "(7d10+14)"}, "AC": {"Value": 15},
             "Abilities": {"Str": 17, "Dex": 8, "Con": 14, "Int": 6, "Wis": 12, "Cha": 10}, "InitiativeModifier": 0,
             "Saves": [{"Name": "Con", "Modifier": 4}], "DamageResistances": ["acid"], "Challenge": "3",
             "Traits": [{"Name": "Reek", "Content": "It smells of old peat."}],
             "Actions": [
              {"Name": "Bite", "Content": "Melee Weapon Attack: +5 to hit. Hit: 10 (2d6 + 3) piercing damage plus 2 (1d4) acid damage."},
              {"Name": "Mud Breath", "Usage": "Recharge 5-6",
               "Content": "Dexterity Saving Throw: DC 12, a 15-foot Cone. Failure: 14 (4d6) Acid damage, and Prone. Success: Half."}]}
            """;

    static List<String> drakes() {
        return List.of(
                PDF_2014,
                PDF_2014.replace("\n", " \r\n\r\n"),
                PDF_2014.replaceFirst(
                        "STR DEX.*\n.*\n",
                        "STR\n17 (+3)\nDEX\n8 (-1)\nCON\n14 (+2)\nINT\n6 (-2)\nWIS\n12 (+1)\nCHA\n10 (+0)\n"),
                "Chapter 3\nSome words about swamps.\n" + PDF_2024,
                HOMEBREWERY,
                HOMEBREWERY.replace("::", "").replaceAll("(?m)^", "> "),
                JSON,
                "{\"Creatures.1\": " + JSON + "}");
    }

    private static MonsterFile read(String text) {
        return MonsterFile.read(text, Reference.spells());
    }

    @ParameterizedTest
    @MethodSource("drakes")
    void everyFormGivesTheSameMonster(String text) {
        assertThat(read(text).all()).hasSize(1);
        StatBlock drake = read(text).all().getFirst().block();
        assertThat(List.of(drake.name(), drake.ac(), drake.hp(), drake.hitDice(), drake.initiative(), drake.xp()))
                .isEqualTo(List.of("Bog Drake", 15, 52, "7d10+14", -1, 700));
        assertThat(drake.scores()).containsExactly(17, 8, 14, 6, 12, 10);
        assertThat(drake.saves()).containsExactly(3, -1, 4, -2, 1, 0);
        assertThat(drake.defences().resistances()).containsExactly(DamageType.ACID);
        assertThat(drake.actions()).extracting(Action::name).containsExactly("Reek", "Bite", "Mud Breath");
        assertThat(drake.actions().get(0).text()).isEqualTo("It smells of old peat.");
        assertThat(drake.actions()).extracting(Action::leftToDm).element(1).isNull();
        assertThat(drake.actions().get(1).effects())
                .map(effect -> effect.withExtras(null))
                .containsExactly(ActionEffect.attack(
                        false,
                        5,
                        List.of(new Damage("2d6+3", DamageType.PIERCING), new Damage("1d4", DamageType.ACID))));
        assertThat(drake.actions().get(2).uses()).isEqualTo(new Uses(Uses.Per.RECHARGE, 5, null));
        assertThat(drake.actions().get(2).effects())
                .containsExactly(new ActionEffect(
                        ActionEffect.How.SAVE,
                        12,
                        Ability.DEX,
                        true,
                        List.of(new Damage("4d6", DamageType.ACID)),
                        List.of(ConditionId.PRONE),
                        new Area(Area.Form.CONE, 15),
                        null));
    }

    @Test
    void aMissingFigureIsNamedAndTheOtherMonstersStillRead() {
        MonsterFile file = read(PDF_2014.replaceFirst("Armor Class.*\n", "") + PDF_2024 + "Rat King\nAC 12\nSpeed 30");
        assertThat(file.monsters()).hasSize(1);
        assertThat(file.problems())
                .containsExactly(
                        "Bog Drake (line 1): It has no armour class (AC).",
                        "Rat King (line 39): It has no hit points (HP).");
        assertThatThrownBy(() -> read("A shopping list")).hasMessageContaining("No stat block");
    }

    @Test
    void oldStyleSpellListsBecomeActions() {
        StatBlock witch = read("""
                Hedge Witch
                AC 11, HP 20
                Spellcasting. She is a 5th-level spellcaster (spell save DC 13, +5 to hit with spell attacks).
                Cantrips (at will): fire bolt, turnip ward
                3rd level (2 slots): fireball
                """).all().getFirst().block();
        assertThat(witch.actions()).extracting(Action::name).containsExactly("Spellcasting", "Fire Bolt", "Fireball");
        assertThat(witch.actions().get(0).text()).contains("turnip ward");
        assertThat(witch.actions().get(1).effects())
                .map(effect -> effect.withExtras(null))
                .containsExactly(ActionEffect.attack(true, 5, List.of(new Damage("2d10", DamageType.FIRE))));
        assertThat(witch.actions().get(2).effects().getFirst().number()).isEqualTo(13);
    }

    @Test
    void damagedTextIsReadOrRefusedAndNothingElse() {
        List<String> junk = List.of(
                "\n",
                "(",
                ")",
                "**",
                "99999999999",
                "0d0",
                "-",
                "\ud800",
                "AC ",
                "HP ",
                "{",
                "\"",
                "[",
                "Actions\n",
                "casts ",
                ",",
                "İ",
                "%s",
                "\\",
                "null",
                "0",
                "٣",
                "Token ");
        var chance = new Random(14);
        int understood = 0;
        for (int run = 0; run < 3000; run++) {
            var text = new StringBuilder(drakes().get(run % drakes().size()));
            for (int edits = chance.nextInt(1, 8); edits > 0; edits--) {
                int at = chance.nextInt(text.length());
                text.replace(at, at + chance.nextInt(12), junk.get(chance.nextInt(junk.size())));
            }
            try {
                understood += read(text.toString()).monsters().size();
            } catch (Refusal refusal) {
                assertThat(refusal.text()).isNotBlank();
            }
        }
        assertThat(understood).isGreaterThan(1000);
    }

    @Test
    void aBlockThatIsTooLongIsLeftOutBeforeItsSpellsAreLookedUp() {
        String list = "**Spellcasting.** At will: " + "Fly, ".repeat(700) + "\n";
        assertThat(MonsterFile.read("Mage\nAC 12\nHP 9\n" + list.repeat(80), Reference.spells())
                        .problems())
                .containsExactly("Mage (line 1): The text of Mage is longer than 20000 characters.");
    }
}
