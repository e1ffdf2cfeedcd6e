package centerpiece.tabletop.state;

import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What anyone who sees a token learns of it. */
public record Look(
        String name,
        Kind kind,
        String colour,
        String icon,
        @Nullable String portrait,
        Size size) implements MergedByField {
    public static final int MAX_NAME = 60;
    private static final Pattern ICON = Pattern.compile("[a-z0-9-]{1,40}");

    /** A player's token is always a character's from the roster. */
    public enum Kind {
        PLAYER,
        ENEMY,
        ALLY,
        ITEM
    }

    public enum Size {
        TINY(0.5),
        SMALL(1),
        MEDIUM(1),
        LARGE(2),
        HUGE(3),
        GARGANTUAN(4);

        /** The side of the square that it stands on, in cells. */
        public final double span;

        Size(double span) {
            this.span = span;
        }
    }

    public Look checked() {
        if (!ICON.matcher(icon).matches()) {
            throw Refusal.missing("icon");
        }
        return new Look(
                Require.line("The name", name, MAX_NAME),
                kind,
                Require.colour("The colour", colour),
                icon,
                Media.checked(portrait),
                size);
    }

    public Look named(String newName) {
        return new Look(newName, kind, colour, icon, portrait, size);
    }

    public Look as(Kind newKind) {
        return new Look(name, newKind, colour, icon, portrait, size);
    }
}
