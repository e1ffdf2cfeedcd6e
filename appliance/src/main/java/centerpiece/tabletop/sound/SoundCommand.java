package centerpiece.tabletop.sound;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.game.Preview;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface SoundCommand extends TabletopCommand {
    /** An upload that is safely stored. The result is its id. */
    @JsonTypeName("add-sound")
    @Allowed(DAEMON)
    @Undoable("new sound")
    record AddSound(String name, String media, boolean loop) implements SoundCommand {}

    @JsonTypeName("edit-sound")
    @Allowed(DM)
    @Undoable("edit sound")
    record EditSound(String sound, String name, boolean loop) implements SoundCommand, Revisable {}

    @JsonTypeName("remove-sound")
    @Allowed(DM)
    @Undoable("delete sound")
    record RemoveSound(String sound) implements SoundCommand {}

    /** What loops while the scene is live; without a sound, nothing. */
    @JsonTypeName("set-ambience")
    @Allowed(DM)
    @Undoable("ambience")
    record SetAmbience(String scene, @Nullable String sound) implements SoundCommand {}

    /** What loops in place of the ambience during a fight; without a sound, the ambience goes on. */
    @JsonTypeName("set-battle-music")
    @Allowed(DM)
    @Undoable("battle music")
    record SetBattleMusic(String scene, @Nullable String sound) implements SoundCommand {}

    @JsonTypeName("play-sound")
    @Allowed(DM)
    record PlaySound(String sound) implements SoundCommand, Preview, Perishable {}

    @JsonTypeName("stop-effects")
    @Allowed(DM)
    record StopEffects() implements SoundCommand, Preview {}

    @JsonTypeName("set-mixer")
    @Allowed(DM)
    record SetMixer(Mixer mixer, @Nullable List<String> only) implements SoundCommand {}
}
