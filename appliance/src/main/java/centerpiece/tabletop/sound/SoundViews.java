package centerpiece.tabletop.sound;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.mat.OfferedScreen;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class SoundViews implements FeatureViews {

    /** For the one screen that plays. {@code media} is the ambience, if there is one. */
    @Key("loudspeaker")
    record LoudspeakerView(@Nullable String media, int ambience, int effects) implements View {}

    /** {@code ambience} and {@code battle} are the sounds of the scene on the desk. */
    @Key("mixer")
    record MixerView(
            Mixer mixer,
            boolean connected,
            @Nullable String ambience,
            @Nullable String battle) implements View {}

    @Key("sound/")
    record SoundView(String id, String name, boolean loop) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Combat.KIND, OfferedScreen.ALL);
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Tabletop state = visibility.state();
        Actor viewer = visibility.viewer();
        Mixer mixer = state.get(Mixer.KIND);
        if (viewer.role() == mixer.output().role
                && speaker(state)
                        .filter(screen -> screen.actor().equals(viewer))
                        .isPresent()) {
            views.put(new LoudspeakerView(ambience(state, visibility.attendance()), mixer.ambience(), mixer.effects()));
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        Tabletop state = visibility.state();
        Scene desk = state.deskScene();
        views.put(new MixerView(
                state.get(Mixer.KIND),
                speaker(state).isPresent(),
                desk == null ? null : desk.get(Ambience.KIND).sound(),
                desk == null ? null : desk.get(Ambience.KIND).battle()));
        views.part(state.campaign().all(Sound.KIND), SoundViews::sounds);
    }

    /** A projector has no key, so the screen that plays is known by its pass. It gets only what it was asked to play. */
    public static boolean mayFetch(
            Tabletop state, Attendance attendance, Actor actor, @Nullable String pass, String media) {
        if (actor.isDm()) {
            return state.campaign()
                    .all(Sound.KIND)
                    .values()
                    .anyMatch(sound -> sound.media().equals(media));
        }
        return speaker(state)
                .filter(screen -> screen.pass().equals(pass))
                .filter(screen -> screen.actor().role() == Role.PROJECTOR
                        || screen.actor().role() == actor.role())
                .filter(screen -> media.equals(ambience(state, attendance))
                        || screen.heard().contains(media))
                .isPresent();
    }

    static Optional<OfferedScreen> speaker(Tabletop state) {
        return OfferedScreen.first(state, state.get(Mixer.KIND).output().role);
    }

    /** It plays on through a blackout. */
    private static @Nullable String ambience(Tabletop state, Attendance attendance) {
        Scene live = state.campaign().scenes().get(state.campaign().live());
        if (live == null || state.get(Mixer.KIND).paused() || !attendance.isPlaying(Visibility.GAME)) {
            return null;
        }
        Ambience chosen = live.get(Ambience.KIND);
        // Monsters alone may all be hidden, and the music must not give their fight away.
        boolean fighting =
                state.campaign().heroes().ids().anyMatch(live.get(Combat.KIND).combatants()::has);
        String battle = fighting ? loop(state, chosen.battle()) : null;
        return battle != null ? battle : loop(state, chosen.sound());
    }

    private static @Nullable String loop(Tabletop state, @Nullable String id) {
        Sound sound = state.campaign().all(Sound.KIND).get(id);
        return sound != null && sound.loop() ? sound.media() : null;
    }

    private static void sounds(IdMap<Sound> sounds, Views views) {
        sounds.forEach((id, sound) -> views.put(id, new SoundView(id, sound.name(), sound.loop())));
    }
}
