package centerpiece.tabletop.sound;

import centerpiece.game.Actor;
import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Sound;
import centerpiece.tabletop.state.Stage;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public final class SoundViews {
    private SoundViews() {}

    /** For the one screen that plays. {@code media} is the ambience, if there is one. */
    @Key("loudspeaker")
    record LoudspeakerView(@Nullable String media, int ambience, int effects) implements View {}

    /** {@code ambience} is the sound of the scene on the desk. */
    @Key("mixer")
    record MixerView(
            Stage.Mixer mixer, boolean connected, @Nullable String ambience) implements View {}

    @Key("sound/")
    record SoundView(String id, String name, boolean loop) implements View {}

    public static void forOne(Tabletop state, Room room, Actor viewer, Views views) {
        Stage.Mixer mixer = state.stage().mixer();
        if (viewer.role() == mixer.output().role
                && speaker(state)
                        .filter(screen -> screen.actor().equals(viewer))
                        .isPresent()) {
            views.put(new LoudspeakerView(ambience(state, room), mixer.ambience(), mixer.effects()));
        }
    }

    public static void forDm(Tabletop state, Views views) {
        Scene desk = state.deskScene();
        views.put(new MixerView(
                state.stage().mixer(),
                speaker(state).isPresent(),
                desk == null ? null : desk.staging().ambience()));
        views.part(state.campaign().sounds(), SoundViews::sounds);
    }

    /** A projector has no key, so the screen that plays is known by its pass. It gets only what it was asked to play. */
    public static boolean mayFetch(Tabletop state, Room room, Actor actor, @Nullable String pass, String media) {
        if (actor.isDm()) {
            return state.campaign()
                    .sounds()
                    .values()
                    .anyMatch(sound -> sound.media().equals(media));
        }
        return speaker(state)
                .filter(screen -> screen.pass().equals(pass))
                .filter(screen -> screen.actor().role() == Role.PROJECTOR
                        || screen.actor().role() == actor.role())
                .filter(screen ->
                        media.equals(ambience(state, room)) || screen.heard().contains(media))
                .isPresent();
    }

    static Optional<Stage.Screen> speaker(Tabletop state) {
        return state.stage().first(state.stage().mixer().output().role);
    }

    /** It plays on through a blackout. */
    private static @Nullable String ambience(Tabletop state, Room room) {
        Scene live = state.campaign().scenes().get(state.campaign().live());
        if (live == null || state.stage().mixer().paused() || !room.isPlaying(Visibility.GAME)) {
            return null;
        }
        Sound sound = state.campaign().sounds().get(live.staging().ambience());
        return sound != null && sound.loop() ? sound.media() : null;
    }

    private static void sounds(Shelf<Sound> sounds, Views views) {
        sounds.forEach((id, sound) -> views.put(id, new SoundView(id, sound.name(), sound.loop())));
    }
}
