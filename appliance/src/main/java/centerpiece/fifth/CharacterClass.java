package centerpiece.fifth;

import static centerpiece.fifth.Ability.CHA;
import static centerpiece.fifth.Ability.CON;
import static centerpiece.fifth.Ability.DEX;
import static centerpiece.fifth.Ability.INT;
import static centerpiece.fifth.Ability.STR;
import static centerpiece.fifth.Ability.WIS;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows from a class and a level. */
public enum CharacterClass {
    BARBARIAN(12, STR, CON, null),
    BARD(8, DEX, CHA, CHA),
    CLERIC(8, WIS, CHA, WIS),
    DRUID(8, INT, WIS, WIS),
    FIGHTER(10, STR, CON, null),
    MONK(8, STR, DEX, null),
    PALADIN(10, WIS, CHA, CHA),
    RANGER(10, STR, DEX, WIS),
    ROGUE(8, DEX, INT, null),
    SORCERER(6, CON, CHA, CHA),
    WARLOCK(8, WIS, CHA, CHA),
    WIZARD(6, INT, WIS, INT);

    /** A full caster's slots at each level: one digit for each spell level. */
    private static final List<String> SLOTS = List.of(
            "2",
            "3",
            "42",
            "43",
            "432",
            "433",
            "4331",
            "4332",
            "43331",
            "43332",
            "433321",
            "433321",
            "4333211",
            "4333211",
            "43332111",
            "43332111",
            "433321111",
            "433331111",
            "433332111",
            "433332211");

    public final int hitDie;
    public final @Nullable Ability casting;
    private final Ability firstSave;
    private final Ability secondSave;

    CharacterClass(int hitDie, Ability firstSave, Ability secondSave, @Nullable Ability casting) {
        this.hitDie = hitDie;
        this.firstSave = firstSave;
        this.secondSave = secondSave;
        this.casting = casting;
    }

    public boolean savesWith(Ability ability) {
        return ability == firstSave || ability == secondSave;
    }

    public int slots(int level, int spellLevel) {
        if (this == WARLOCK) {
            return spellLevel != Math.min(5, (level + 1) / 2) ? 0 : level < 2 ? 1 : level < 11 ? 2 : level < 17 ? 3 : 4;
        }
        String row =
                casting == null ? "" : SLOTS.get((this == PALADIN || this == RANGER ? (level + 1) / 2 : level) - 1);
        return spellLevel > row.length() ? 0 : row.charAt(spellLevel - 1) - '0';
    }
}
