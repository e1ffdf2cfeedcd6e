package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import centerpiece.game.Require;

/** An uploaded recording: an ambience if it loops, and otherwise an effect. */
public record Sound(String id, String name, String media, boolean loop) {
    public static final int MAX_NAME = 120;

    public Sound checked() {
        if (!Media.isName(media)) {
            throw Refusal.missing("sound");
        }
        return new Sound(id, Require.line("The sound's name", name, MAX_NAME), media, loop);
    }
}
