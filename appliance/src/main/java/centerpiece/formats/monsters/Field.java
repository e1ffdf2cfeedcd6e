package centerpiece.formats.monsters;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The labelled lines at the top of a stat block. */
enum Field {
    AC("Armou?r Class|AC"),
    HP("Hit Points|HP"),
    INITIATIVE("Initiative"),
    SPEED("Speed"),
    SAVES("Saving Throws|Saves"),
    SKILLS("Skills"),
    RESISTANCES("(Damage )?Resistances?"),
    VULNERABILITIES("(Damage )?Vulnerabilit(y|ies)"),
    IMMUNITIES("(Damage |Condition )?Immunit(y|ies)"),
    GEAR("Gear"),
    SENSES("Senses"),
    LANGUAGES("Languages?"),
    CHALLENGE("Challenge( Rating)?|CR"),
    PROFICIENCY("Proficiency Bonus"),
    TOKEN("Token");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern label;

    Field(String labels) {
        label = Pattern.compile("(?i)(" + labels + ")( ?: ?| |$)");
    }

    static @Nullable Field of(String line) {
        for (Field field : values()) {
            if (field.label.matcher(line).lookingAt()) {
                return field;
            }
        }
        return null;
    }

    String valueIn(String line) {
        return label.matcher(line).replaceFirst("");
    }
}
