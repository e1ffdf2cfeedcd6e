package centerpiece.tabletop.sound;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.mat.OfferedScreen;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public final class SoundRules implements Rules<SoundCommand> {

    private static final int MAX_HEARD = 16;

    @JsonTypeName("sound-effect")
    record SoundEffect(String media) implements Effect {}

    @JsonTypeName("hush")
    record Hush() implements Effect {}

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, SoundCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case SoundCommand.AddSound add -> {
                var sound = new Sound(moment.newId(), add.name(), add.media(), add.loop());
                yield Outcome.of(state.with(keep(campaign, sound))).replying(sound.id());
            }
            case SoundCommand.EditSound edit -> {
                Sound old = campaign.all(Sound.KIND).require(edit.sound(), "sound");
                yield Outcome.of(
                        state.with(keep(campaign, new Sound(old.id(), edit.name(), old.media(), edit.loop()))));
            }
            // Scenes go on naming it, so that one undo brings their ambience back.
            case SoundCommand.RemoveSound remove ->
                Outcome.of(state.with(campaign.without(Sound.KIND, remove.sound())));
            case SoundCommand.SetAmbience set -> {
                Scene scene = state.scene(set.scene());
                yield Outcome.of(state.with(scene.with(
                        Ambience.KIND,
                        new Ambience(
                                known(campaign, set.sound()),
                                scene.get(Ambience.KIND).battle()))));
            }
            case SoundCommand.SetBattleMusic set -> {
                Scene scene = state.scene(set.scene());
                yield Outcome.of(state.with(scene.with(
                        Ambience.KIND, new Ambience(scene.get(Ambience.KIND).sound(), known(campaign, set.sound())))));
            }
            case SoundCommand.PlaySound play ->
                play(state, campaign.all(Sound.KIND).require(play.sound(), "sound"));
            case SoundCommand.StopEffects unused ->
                Outcome.of(
                        state,
                        SoundViews.speaker(state).map(speaker -> cue(speaker, new Hush())).stream()
                                .toList());
            case SoundCommand.SetMixer set -> {
                Require.between("The volume", set.mixer().ambience(), 0, 100);
                Require.between("The volume", set.mixer().effects(), 0, 100);
                yield Outcome.of(
                        state.with(Mixer.KIND, Fields.changed(state.get(Mixer.KIND), set.mixer(), set.only())));
            }
        };
    }

    private static @Nullable String known(Campaign campaign, @Nullable String sound) {
        return sound == null ? null : campaign.require(Sound.KIND, sound).id();
    }

    private static Campaign keep(Campaign campaign, Sound sound) {
        return campaign.with(Sound.KIND, sound.id(), sound.checked());
    }

    private static Outcome<Tabletop> play(Tabletop state, Sound sound) {
        OfferedScreen speaker = SoundViews.speaker(state)
                .orElseThrow(() ->
                        Refusal.notNow("The screen that plays sound is not connected. Choose another under Sound."));
        var hearing = new OfferedScreen(
                speaker.actor(),
                speaker.pass(),
                speaker.onBox(),
                speaker.extent(),
                Copies.last(Copies.plus(speaker.heard(), sound.media()), MAX_HEARD));

        return Outcome.of(hearing.listedIn(state), cue(speaker, new SoundEffect(sound.media())));
    }

    private static Cue cue(OfferedScreen speaker, Effect effect) {
        return Cue.of(effect).onlyFor(speaker.actor()::equals);
    }
}
