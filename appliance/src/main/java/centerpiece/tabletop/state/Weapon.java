package centerpiece.tabletop.state;

import java.util.Locale;
import java.util.regex.Pattern;

/** How a creature's attack looks and sounds. */
public enum Weapon {
    BLADE,
    ARROW,
    SPELL;

    private static final Pattern CASTER = Pattern.compile(
            "wizard|sorcer|warlock|cleric|druid|\\bbard|mage\\b|witch|priest|shaman|artificer|mancer|lich|cultist");
    private static final Pattern SHOOTER = Pattern.compile("\\branger|archer|hunter|scout|bow|gunsling");

    /** A first guess, made once, when a class or a monster's name is typed. */
    public static Weapon suggestedBy(String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        if (SHOOTER.matcher(text).find()) {
            return ARROW;
        }
        return CASTER.matcher(text).find() ? SPELL : BLADE;
    }
}
