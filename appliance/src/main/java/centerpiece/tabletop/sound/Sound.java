package centerpiece.tabletop.sound;

import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Media;
import centerpiece.tabletop.state.StoredKind;

/** An uploaded recording: an ambience if it loops, and otherwise an effect. */
public record Sound(String id, String name, String media, boolean loop) implements MergedByField {
    public static final int MAX_NAME = 120;
    public static final int MAX = 500;

    public static final StoredKind<Sound> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "sound", Sound.class)
            .identifiedBy(Sound::id)
            .checkedBy((sound, place) -> sound.checked())
            .atMost(MAX, "sounds")
            .withMedia(Sound::media, sound -> Words.of("the sound {0}", sound.name));

    public Sound checked() {
        if (!Media.isName(media)) {
            throw Refusal.missing("sound");
        }
        return new Sound(id, Require.line("The sound's name", name, MAX_NAME), media, loop);
    }
}
