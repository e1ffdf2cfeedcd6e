package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Command;
import centerpiece.game.Cue;
import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Perishable;
import centerpiece.game.Preview;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.lobby.Lobby;
import centerpiece.table.lobby.Night;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Owns all state. It has no thread of its own and only one may call it: the {@link Loop} in the daemon, or a test with
 * a fake clock. {@link #world} alone may be read from anywhere.
 */
public final class Table {
    private static final Logger LOG = LoggerFactory.getLogger(Table.class);
    private static final long PAUSE_AFTER_FAULT_MS = 1000;
    private static final Reply TOO_LATE =
            Reply.refused(Refusal.notNow("The link was down, so that did not count. Try it again."));

    private final LongSupplier clock;
    private final RandomGenerator chance;
    private final Saver saver;
    private final Receipts receipts;
    private final Audience audience = new Audience();
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    private final Map<String, Long> pausedUntil = new HashMap<>();
    private volatile World world;
    private long cuesPlayed;

    public Table(List<Game<?, ?>> games, Store store, Saver saver, LongSupplier clock, RandomGenerator chance) {
        this.clock = clock;
        this.chance = chance;
        this.saver = saver;
        this.receipts = new Receipts(store.read(Receipts.OWNER));
        this.world = restore(games, store);
        audience.show(world, List.of());
        saver.save(world, Map.of(), null);
    }

    public World world() {
        return world;
    }

    public void watch(Watcher watcher) {
        watchers.add(watcher);
        watcher.changed(world);
    }

    /** One entry for each open connection. */
    public List<Screen> screens() {
        return audience.visitors(visitor -> true).stream().map(Visitor::screen).toList();
    }

    public void connect(Visitor visitor) {
        // A page that comes back has given up on its last socket, even if that still looks open.
        for (Visitor old : audience.visitors(other -> other.client().equals(visitor.client()))) {
            old.outlet().close();
            disconnect(old.connection());
        }
        audience.add(visitor);
        runUnasked(Step::settle);
        Actor actor = world.actor(visitor.connection(), visitor.screen(), visitor.key());
        if (actor.role() == Role.TABLE && world.state(Box.class).unlockedUntil() != null) {
            // The PIN was typed on a page that is now gone, and so can no longer lock up after itself.
            decide(actor, new BoxCommand.RelockPanel());
        }
    }

    public void disconnect(String connection) {
        if (audience.remove(connection)) {
            runUnasked(step -> step.announce(new Event.Disconnected(connection)));
        }
    }

    public void sync(String connection) {
        audience.sync(connection);
    }

    /** With a {@code ref}, the command applies once and is answered after the commit. Without, only a refusal is. {@code made} is when the page made it, on this clock. */
    public void receive(Visitor from, @Nullable Long ref, @Nullable Long made, Command command) {
        if (!audience.has(from.connection())) {
            return;
        }
        Actor actor = world.actor(from.connection(), from.screen(), from.key());
        if (ref == null) {
            long cuesBefore = cuesPlayed;
            Reply reply = decide(actor, command);
            if (reply.refusal() != null) {
                from.outlet().reply(null, reply);
            } else if (!(command instanceof Preview) || cuesPlayed != cuesBefore) {
                // A preview that set something off, as a drag does a trap, may have changed what is saved.
                saver.save(world, Map.of(), null);
            }
            return;
        }
        Reply reply = receipts.find(from.client(), ref)
                .orElseGet(() -> isStale(command, made) ? TOO_LATE : decide(actor, command));
        saver.save(
                world,
                receipts.keep(from.client(), ref, reply),
                () -> from.outlet().reply(ref, reply));
    }

    /** A command that came by HTTP or from the daemon's own workers. {@code whenSaved} runs on the writer's thread. */
    public void perform(Actor actor, Command command, Consumer<Reply> whenSaved) {
        Reply reply = decide(actor, command);
        saver.save(world, Map.of(), () -> whenSaved.accept(reply));
    }

    public void announce(Event event) {
        runUnasked(step -> step.announce(event));
    }

    /** Swaps every game's state for what another store holds, as restoring a backup does. */
    public void replace(Store other, Runnable whenSaved) {
        List<Game<?, ?>> games = new ArrayList<>();
        world.slots().values().forEach(slot -> games.add(slot.game()));
        var step = new Step(restore(games, other), clock.getAsLong(), chance, audience::room);
        step.settle();
        publish(step);
        // Pages take a snapshot as the sign to say again what the daemon never saves, such as their size.
        audience.visitors(visitor -> true).forEach(visitor -> sync(visitor.connection()));
        saver.save(world, Map.of(), whenSaved);
    }

    /** When {@link #wake} next has work, or {@code Long.MAX_VALUE}. */
    public long nextDeadline() {
        long next = Long.MAX_VALUE;
        for (World.Slot<?, ?> slot : world.slots().values()) {
            next = Math.min(next, deadline(slot));
        }
        return next;
    }

    public void wake() {
        for (String name : world.slots().keySet()) {
            World.Slot<?, ?> slot = Objects.requireNonNull(world.slots().get(name));
            if (deadline(slot) <= clock.getAsLong() && !runUnasked(step -> step.wake(slot))) {
                pausedUntil.put(name, clock.getAsLong() + PAUSE_AFTER_FAULT_MS);
            }
        }
    }

    /** A time in the future is from the clock before a restart. */
    private boolean isStale(Command command, @Nullable Long made) {
        return command instanceof Perishable
                && made != null
                && Math.abs((double) clock.getAsLong() - made) > Perishable.FRESH_MS;
    }

    private long deadline(World.Slot<?, ?> slot) {
        return Math.max(slot.deadline(), pausedUntil.getOrDefault(slot.game().name(), Long.MIN_VALUE));
    }

    private World restore(List<Game<?, ?>> games, Store store) {
        var restored = new World(Map.of(), Room.EMPTY);
        for (Game<?, ?> game : games) {
            restored = restored.with(
                    World.Slot.restore(game, store, new Moment(clock.getAsLong(), chance, restored.room())));
            if (game instanceof Lobby) {
                restored =
                        new World(restored.slots(), restored.state(Night.class).room(Set.of(), false));
            }
        }
        return restored;
    }

    private Reply decide(Actor actor, Command command) {
        var step = new Step(world, clock.getAsLong(), chance, audience::room);
        Reply reply;
        try {
            reply = step.decide(actor, command);
        } catch (Refusal refusal) {
            return Reply.refused(refusal);
        } catch (RuntimeException fault) {
            // The name only: a command's fields can be secrets.
            LOG.error("{} failed, and changed nothing", command.getClass().getSimpleName(), fault);
            return new Reply(Refusal.Reason.FAULT, "Something went wrong in the box. Nothing was changed.", null);
        }
        publish(step);
        return reply;
    }

    private boolean runUnasked(Consumer<Step> work) {
        var step = new Step(world, clock.getAsLong(), chance, audience::room);
        try {
            work.accept(step);
        } catch (RuntimeException fault) {
            LOG.error("A game failed on an event, and nothing was changed", fault);
            audience.show(world, List.of());
            return false;
        }
        publish(step);
        saver.save(world, Map.of(), null);
        return true;
    }

    private void publish(Step step) {
        // First, so that a tile asked for because of a patch is judged by the state that sent the patch.
        world = step.world();
        cuesPlayed += step.cues().size();
        for (Cue cue : step.cues()) {
            if (!cue.feedback().equals(Feedback.NONE) && cue.audience().test(Actor.HARDWARE)) {
                watchers.forEach(watcher -> watcher.play(cue.feedback()));
            }
        }
        audience.show(world, step.cues());
        watchers.forEach(watcher -> watcher.changed(world));
    }
}
