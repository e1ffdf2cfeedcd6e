package centerpiece.tabletop.plan;

import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.trap.Trap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the generator or an import adds to a plan besides its map. Saving turns it into notes, tokens and traps, which the
 * DM changes on the scene like any others.
 *
 * @param story the scene's note
 */
public record Contents(
        String title,
        String story,
        List<RoomText> rooms,
        List<Remark> remarks,
        List<Dwellers> dwellers,
        List<Hazard> hazards,
        List<Hoard> hoards) {
    public static final int MAX_OF_EACH = 200;
    public static final int MAX_IN_A_GROUP = 8;

    /** @param room the key of its strokes */
    public record RoomText(String room, String name, String notes) {}

    /** A note that is in no room. */
    public record Remark(String name, String text, Point at) {}

    /** @param creature its id in the bestiary */
    public record Dwellers(String creature, String name, int count, Point at) {}

    public record Hazard(String name, Trap.Peril kind, Point at) {}

    public record Hoard(int gold, List<String> things, Point at) {}

    public static Contents of(String title, String story, List<RoomText> rooms, List<Remark> remarks) {
        return new Contents(title, story, rooms, remarks, List.of(), List.of(), List.of());
    }

    void check() {
        Stream.of(rooms, remarks, dwellers, hazards, hoards)
                .forEach(things -> Plan.atMost(
                        things.size(), MAX_OF_EACH, "each of notes, groups of monsters, traps and treasures"));
        Require.atMost("The story", story, Note.MAX_TEXT);
        rooms.forEach(room -> Require.atMost(
                Words.of("The note of {0}", Require.line("A room's name", room.name(), Look.MAX_NAME)),
                room.notes(),
                Room.MAX_NOTES));
        remarks.forEach(remark -> Require.atMost(
                Words.of("Note {0}", Require.line("A note's name", remark.name(), Look.MAX_NAME)),
                remark.text(),
                Pin.MAX_TEXT));
        dwellers.forEach(
                group -> Require.between("The number of monsters in a group", group.count(), 1, MAX_IN_A_GROUP));
    }

    Stream<Point> places() {
        return Stream.of(
                        remarks.stream().map(Remark::at),
                        dwellers.stream().map(Dwellers::at),
                        hazards.stream().map(Hazard::at),
                        hoards.stream().map(Hoard::at))
                .flatMap(Function.identity());
    }
}
