package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** How a scene is built: all that the DM prepares and that players only ever run into. */
public record Layout(Shelf<Wall> walls, Sight sight, Shelf<Area> rooms, Shelf<Trap> traps, Vision vision)
        implements Piecewise {
    public static final Layout NONE = new Layout(Shelf.empty(), Sight.OFF, Shelf.empty(), Shelf.empty(), Vision.NONE);

    public Layout withWalls(Shelf<Wall> next) {
        return new Layout(next, sight, rooms, traps, vision);
    }

    public Layout withSight(Sight next) {
        return new Layout(walls, next, rooms, traps, vision);
    }

    /** With null, removes the room. */
    public Layout withRoom(String id, @Nullable Area room) {
        return new Layout(walls, sight, rooms.with(id, room), traps, vision);
    }

    /** With null, removes the trap. */
    public Layout withTrap(String id, @Nullable Trap trap) {
        return new Layout(walls, sight, rooms, traps.with(id, trap), vision);
    }

    public Layout withVision(Vision next) {
        return new Layout(walls, sight, rooms, traps, next);
    }
}
