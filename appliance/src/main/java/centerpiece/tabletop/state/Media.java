package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names of uploaded images and sounds: their SHA-256, in hex. */
public final class Media {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{64}");

    private Media() {}

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public static @Nullable String checked(@Nullable String name) {
        if (name != null && !isName(name)) {
            throw Refusal.missing("image");
        }
        return name;
    }
}
