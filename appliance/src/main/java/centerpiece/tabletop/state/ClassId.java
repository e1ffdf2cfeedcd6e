package centerpiece.tabletop.state;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The standard classes. Rules go by these, and never by what was typed. */
public enum ClassId {
    BARBARIAN(Weapon.BLADE, "battle-axe", "barbar|bárbar"),
    BARD(Weapon.SPELL, "lyre", "\\bbard"),
    CLERIC(Weapon.SPELL, "holy-symbol", "cleric|clerc|kleriker|clérig|chierico"),
    DRUID(Weapon.SPELL, "oak-leaf", "druid"),
    FIGHTER(Weapon.BLADE, "crossed-swords", "fighter|guerrier|guerre|kämpfer"),
    MONK(Weapon.BLADE, "fist", "monk|moine|mönch|monje|monge|monaco"),
    PALADIN(Weapon.BLADE, "templar-shield", "palad[ií]"),
    RANGER(Weapon.ARROW, "bowman", "ranger|rôdeu|waldläufer|explorador|patrulheir"),
    ROGUE(Weapon.BLADE, "hood", "rogue|roublard|schurk|pícar|\\bladin|ladr[oa]"),
    SORCERER(Weapon.SPELL, "fire-spell-cast", "sorcer|ensorcel|zauberer|hechicer|feiticeir|stregon"),
    WARLOCK(Weapon.SPELL, "warlock-eye", "warlock|occultiste|hexenmeister|bru[jx][oa]"),
    WIZARD(Weapon.SPELL, "pointy-hat", "wizard|magicien|magier|\\bmag[oa]\\b");

    public final Weapon weapon;
    public final String icon;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern words;

    ClassId(Weapon weapon, String icon, String words) {
        this.weapon = weapon;
        this.icon = icon;
        this.words = Pattern.compile(words);
    }

    /** The class that some typed text names first, in any of six languages. */
    public static @Nullable ClassId in(String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        ToIntFunction<ClassId> place = id -> id.words
                .matcher(text)
                .results()
                .mapToInt(found -> found.start())
                .findFirst()
                .orElse(-1);
        return Arrays.stream(values())
                .filter(id -> place.applyAsInt(id) >= 0)
                .min(Comparator.comparingInt(place))
                .orElse(null);
    }

    public static Weapon weaponOf(String typed) {
        ClassId id = in(typed);
        return id == null ? Weapon.suggestedBy(typed) : id.weapon;
    }
}
