package centerpiece.tabletop.sound;

import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.command.SoundCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Sound;
import centerpiece.tabletop.state.Stage;
import centerpiece.tabletop.state.Staging;
import centerpiece.tabletop.state.Tabletop;
import com.fasterxml.jackson.annotation.JsonTypeName;

public final class SoundRules {
    public static final int MAX_SOUNDS = 500;
    private static final int MAX_HEARD = 16;

    private SoundRules() {}

    @JsonTypeName("sound-effect")
    record SoundEffect(String media) implements Effect {}

    @JsonTypeName("hush")
    record Hush() implements Effect {}

    public static Outcome<Tabletop> decide(Tabletop state, SoundCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case SoundCommand.AddSound add -> {
                campaign.sounds().requireRoom(1, MAX_SOUNDS, "sounds");
                var sound = new Sound(moment.newId(), add.name(), add.media(), add.loop());
                yield Outcome.of(state.with(keep(campaign, sound))).replying(sound.id());
            }
            case SoundCommand.EditSound edit -> {
                Sound old = campaign.sounds().require(edit.sound(), "sound");
                yield Outcome.of(
                        state.with(keep(campaign, new Sound(old.id(), edit.name(), old.media(), edit.loop()))));
            }
            // Scenes go on naming it, so that one undo brings their ambience back.
            case SoundCommand.RemoveSound remove -> {
                String id = campaign.sounds().require(remove.sound(), "sound").id();
                yield Outcome.of(state.with(campaign.edit(draft -> draft.sounds = draft.sounds.with(id, null))));
            }
            case SoundCommand.SetAmbience set -> {
                String id = set.sound() == null
                        ? null
                        : campaign.sounds().require(set.sound(), "sound").id();
                yield Outcome.of(state.with(state.scene(set.scene())
                        .edit(draft -> draft.staging = new Staging(id, draft.staging.anchor()))));
            }
            case SoundCommand.PlaySound play -> play(state, campaign.sounds().require(play.sound(), "sound"));
            case SoundCommand.StopEffects unused ->
                Outcome.of(
                        state,
                        SoundViews.speaker(state).map(speaker -> cue(speaker, new Hush())).stream()
                                .toList());
            case SoundCommand.SetMixer set -> {
                Require.between("The volume", set.mixer().ambience(), 0, 100);
                Require.between("The volume", set.mixer().effects(), 0, 100);
                yield Outcome.of(state.with(
                        state.stage().with(Fields.changed(state.stage().mixer(), set.mixer(), set.only()))));
            }
        };
    }

    private static Campaign keep(Campaign campaign, Sound sound) {
        return campaign.edit(draft -> draft.sounds = draft.sounds.with(sound.id(), sound.checked()));
    }

    private static Outcome<Tabletop> play(Tabletop state, Sound sound) {
        Stage.Screen speaker = SoundViews.speaker(state)
                .orElseThrow(() ->
                        Refusal.notNow("The screen that plays sound is not connected. Choose another under Sound."));
        var hearing = new Stage.Screen(
                speaker.actor(),
                speaker.pass(),
                speaker.onBox(),
                speaker.extent(),
                Copies.last(Copies.plus(speaker.heard(), sound.media()), MAX_HEARD));

        return Outcome.of(state.with(state.stage().with(hearing)), cue(speaker, new SoundEffect(sound.media())));
    }

    private static Cue cue(Stage.Screen speaker, Effect effect) {
        return Cue.of(effect).onlyFor(speaker.actor()::equals);
    }
}
