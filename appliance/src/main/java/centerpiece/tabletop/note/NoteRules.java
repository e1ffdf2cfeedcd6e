package centerpiece.tabletop.note;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;

public final class NoteRules implements Rules<NoteCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, NoteCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case NoteCommand.SaveNote save -> {
                String id = campaign.idFor(Note.KIND, save.note(), moment);
                var note = new Note(Require.tidy(save.title()), save.text().strip());
                yield Outcome.of(state.with(campaign.with(Note.KIND, id, note))).replying(id);
            }
            case NoteCommand.RemoveNote remove -> Outcome.of(state.with(campaign.without(Note.KIND, remove.note())));
            case NoteCommand.SetSceneNote set ->
                Outcome.of(state.with(state.scene(set.scene()).with(Note.OF_SCENE, Note.untitled(set.text()))));
            case NoteCommand.SetTokenNote set ->
                Outcome.of(state.with(campaign.with(
                        Note.OF_TOKEN,
                        state.scene(set.scene()).token(set.token()).id(),
                        Note.untitled(set.text()))));
            case NoteCommand.AddPin add -> {
                Scene scene = state.scene(add.scene());
                String id = moment.newId();
                var pin = new Pin(Require.tidy(add.name()), "", onScene(scene, add.at()), add.style(), false);
                yield Outcome.of(state.with(scene.with(Pin.KIND, id, pin))).replying(id);
            }
            case NoteCommand.EditPin edit -> Outcome.of(state.with(edit(state.scene(edit.scene()), edit)));
            case NoteCommand.RemovePin remove ->
                Outcome.of(state.with(state.scene(remove.scene()).without(Pin.KIND, remove.pin())));
        };
    }

    private static Scene edit(Scene scene, NoteCommand.EditPin edit) {
        Pin old = scene.require(Pin.KIND, edit.pin());
        return scene.with(
                Pin.KIND,
                edit.pin(),
                new Pin(
                        Require.tidy(requireNonNullElse(edit.name(), old.name())),
                        requireNonNullElse(edit.text(), old.text()).strip(),
                        edit.at() == null ? old.at() : onScene(scene, edit.at()),
                        requireNonNullElse(edit.style(), old.style()),
                        requireNonNullElse(edit.shown(), old.shown())));
    }

    private static Point onScene(Scene scene, Point point) {
        return scene.inside(point.checked()).rounded();
    }
}
