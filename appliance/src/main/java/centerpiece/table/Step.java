package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Allowed;
import centerpiece.game.Attendance;
import centerpiece.game.BehindThePin;
import centerpiece.game.Command;
import centerpiece.game.Cue;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Revision;
import centerpiece.game.Saved;
import centerpiece.game.Write;
import centerpiece.table.box.Box;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** One command or event and all that follows from it. It works on a copy, so an exception leaves nothing half done. */
final class Step {
    private static final int MAX_EVENTS = 100;

    private final long now;
    private final RandomGenerator chance;
    private final Function<World, Attendance> attendanceOf;
    private final Queue<Event> untold = new ArrayDeque<>();
    private final List<Cue> cues = new ArrayList<>();
    private final List<Write> writes = new ArrayList<>();
    private final Function<String, Saved> stored;
    private World world;

    Step(
            World world,
            long now,
            RandomGenerator chance,
            Function<World, Attendance> attendanceOf,
            Function<String, Saved> stored) {
        this.stored = stored;
        this.world = world;
        this.now = now;
        this.chance = chance;
        this.attendanceOf = attendanceOf;
    }

    World world() {
        return world;
    }

    List<Write> writes() {
        return writes;
    }

    List<Cue> cues() {
        return cues;
    }

    Reply decide(Actor actor, Command sent) {
        Command command = sent instanceof Revision revision ? revision.wanted() : sent;
        Allowed allowed = command.getClass().getAnnotation(Allowed.class);
        if (allowed == null || !Arrays.asList(allowed.value()).contains(actor.role())) {
            throw Refusal.forbidden("This screen is not allowed to do that.");
        }
        if (command instanceof BehindThePin setting
                && setting.needsPin()
                && world.state(Box.class).isLockedFor(actor)) {
            throw Refusal.forbidden("The DM has locked the settings.");
        }
        for (World.Slot<?, ?> slot : world.slots().values()) {
            if (slot.game().commands().isInstance(command)) {
                CommandChecks.run(command);
                Command was = sent instanceof Revision revision ? revision.was() : null;
                CommandChecks.run(was);
                var outcome = slot.decide(actor, was, command, moment());
                take(outcome);
                settle();
                return new Reply(null, outcome.words(), outcome.result());
            }
        }
        throw new Refusal(Refusal.Reason.UNKNOWN, "No game takes that command.");
    }

    void wake(World.Slot<?, ?> slot) {
        take(slot.notice(new Event.Deadline(), moment()));
        settle();
    }

    void announce(Event event) {
        untold.add(event);
        settle();
    }

    /** Tells the games of the room and of each other's events, until nothing more follows. */
    void settle() {
        for (int told = 0; told < MAX_EVENTS; told++) {
            Attendance attendance = attendanceOf.apply(world);
            if (!attendance.equals(world.attendance())) {
                untold.add(new Event.AttendanceChanged(world.attendance()));
                world = new World(world.slots(), attendance);
            }
            Event event = untold.poll();
            if (event == null) {
                return;
            }
            for (World.Slot<?, ?> slot : world.slots().values()) {
                take(slot.notice(event, moment()));
            }
        }
        throw new IllegalStateException("The games keep answering each other's events");
    }

    private Moment moment() {
        return new Moment(now, chance, world.attendance(), stored);
    }

    private void take(Outcome<World.Slot<?, ?>> outcome) {
        world = world.with(outcome.state());
        cues.addAll(outcome.cues());
        writes.addAll(outcome.writes());
        untold.addAll(outcome.events());
    }
}
