package centerpiece.tabletop.room;

import centerpiece.game.Key;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.RoomCommand;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.state.Area;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Tabletop;

public final class RoomRules {
    public static final int MAX_ROOMS = 200;
    public static final int MAX_CORNERS = 100;
    public static final int MAX_NOTES = 4000;
    private static final int MAX_NAME = 60;

    private RoomRules() {}

    @Key("room/")
    record AreaView(String id, Area room) implements View {}

    public static Outcome<Tabletop> decide(Tabletop state, RoomCommand command, Moment moment) {
        Scene scene = state.scene(command.scene());
        Shelf<Area> rooms = scene.layout().rooms();
        Outcome<Scene> outcome = switch (command) {
            case RoomCommand.SaveRoom save -> save(scene, save, moment);
            case RoomCommand.RemoveRoom remove -> {
                rooms.require(remove.room(), "room");
                yield Outcome.of(scene.with(scene.layout().withRoom(remove.room(), null)));
            }
            case RoomCommand.ShowRoom show -> {
                Area room = rooms.require(show.room(), "room");
                yield Outcome.of(FogRules.paint(scene, brush -> brush.polygon(room.outline(), show.shown())));
            }
        };
        return outcome.map(next -> state.with(state.campaign().with(next).checked()));
    }

    public static void forDm(Tabletop state, Views views) {
        Scene desk = state.deskScene();
        if (desk != null) {
            views.part(desk.layout().rooms(), RoomRules::draw);
        }
    }

    private static void draw(Shelf<Area> rooms, Views views) {
        rooms.forEach((id, room) -> views.put(id, new AreaView(id, room)));
    }

    private static Outcome<Scene> save(Scene scene, RoomCommand.SaveRoom save, Moment moment) {
        Require.between("The number of corners", save.outline().size(), 3, MAX_CORNERS);
        var room = new Area(
                Require.line("The room's name", save.name(), MAX_NAME),
                Require.atMost("The note", save.notes().strip(), MAX_NOTES),
                save.outline().stream().map(Point::checked).toList());
        String id = save.room();
        if (id == null) {
            scene.layout().rooms().requireRoom(1, MAX_ROOMS, "rooms a scene");
            id = moment.newId();
        } else {
            scene.layout().rooms().require(id, "room");
        }
        return Outcome.of(scene.with(scene.layout().withRoom(id, room))).replying(id);
    }
}
