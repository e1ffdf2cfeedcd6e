package centerpiece.tabletop.room;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;

public final class RoomRules implements Rules<RoomCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, RoomCommand command, Moment moment) {
        Scene scene = state.scene(command.scene());
        return switch (command) {
            case RoomCommand.SaveRoom save -> {
                String id = scene.idFor(Room.KIND, save.room(), moment);
                yield Outcome.of(state.with(scene.with(
                                Room.KIND, id, new Room(save.name(), save.notes(), save.outline()).checked())))
                        .replying(id);
            }
            case RoomCommand.RemoveRoom remove -> Outcome.of(state.with(scene.without(Room.KIND, remove.room())));
            case RoomCommand.ShowRoom show -> {
                Room room = scene.require(Room.KIND, show.room());
                yield Outcome.of(
                        state.with(FogRules.paint(scene, brush -> brush.polygon(room.outline(), show.shown()))));
            }
        };
    }
}
