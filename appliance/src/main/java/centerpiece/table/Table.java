package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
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
import centerpiece.game.Words;
import centerpiece.game.Write;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.lobby.Lobby;
import centerpiece.table.lobby.LobbyState;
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
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    private final Map<String, Long> pausedUntil = new HashMap<>();
    private volatile World world;

    /** What the steps since the last hand-over wrote. They go to the saver together with their state and receipt. */
    private final List<Write> unsaved = new ArrayList<>();

    public Table(List<Game<?, ?>> games, Store store, Saver saver, LongSupplier clock, RandomGenerator chance) {
        this.clock = clock;
        this.chance = chance;
        this.saver = saver;
        this.receipts = new Receipts(store.read(Receipts.OWNER));
        this.world = restore(games, store);
        start(world, null);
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
        return subscriptions.visitors(visitor -> true).stream()
                .map(Visitor::screen)
                .toList();
    }

    public void connect(Visitor visitor) {
        // A page that comes back has given up on its last socket, even if that still looks open.
        for (Visitor old : subscriptions.visitors(other -> other.client().equals(visitor.client()))) {
            old.outlet().close();
            disconnect(old.connection());
        }
        subscriptions.add(visitor);
        runUnasked(Step::settle);
        Actor actor = world.actor(visitor.connection(), visitor.screen(), visitor.key());
        if (actor.role() == Role.TABLE && world.state(Box.class).unlockedUntil() != null) {
            // The PIN was typed on a page that is now gone, and so can no longer lock up after itself.
            decide(actor, new BoxCommand.RelockPanel());
        }
    }

    public void disconnect(String connection) {
        if (subscriptions.remove(connection)) {
            runUnasked(step -> step.announce(new Event.Disconnected(connection)));
        }
    }

    public void sync(String connection) {
        subscriptions.sync(connection);
    }

    /** With a {@code ref}, the command applies once and is answered after the commit. Without, only a refusal is. {@code made} is when the page made it, on this clock. */
    public void receive(Visitor from, @Nullable Long ref, @Nullable Long made, Command command) {
        if (!subscriptions.has(from.connection())) {
            return;
        }
        Actor actor = world.actor(from.connection(), from.screen(), from.key());
        if (ref == null) {

            Reply reply = decide(actor, command);
            if (reply.refusal() != null) {
                from.outlet().reply(null, reply);
            } else if (!(command instanceof Preview) || !unsaved.isEmpty()) {
                // A preview can set something off, as a drag does a trap.
                save(null);
            }
            return;
        }
        Reply reply = receipts.find(from.client(), ref)
                .orElseGet(() -> isStale(command, made) ? TOO_LATE : decide(actor, command));
        unsaved.addAll(receipts.keep(from.client(), ref, reply));
        save(() -> from.outlet().reply(ref, reply));
    }

    /** A command that came by HTTP or from the daemon's own workers. {@code whenSaved} runs on the writer's thread. */
    public void perform(Actor actor, Command command, Consumer<Reply> whenSaved) {
        Reply reply = decide(actor, command);
        save(() -> whenSaved.accept(reply));
    }

    public void announce(Event event) {
        runUnasked(step -> step.announce(event));
    }

    /** Swaps every game's state for what another store holds, as restoring a backup does. */
    public void replace(Store other, Runnable copyRows, Runnable whenSaved) {
        List<Game<?, ?>> games = new ArrayList<>();
        world.slots().values().forEach(slot -> games.add(slot.game()));
        World restored = restore(games, other);
        saver.replace(copyRows);
        world = restored;
        start(restored, whenSaved);
        // Pages take a snapshot as the sign to say again what the daemon never saves, such as their size.
        subscriptions.visitors(visitor -> true).forEach(visitor -> sync(visitor.connection()));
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

    private void start(World restored, @Nullable Runnable whenSaved) {
        Step step = stepFrom(restored);
        step.announce(new Event.Started());
        publish(step);
        save(whenSaved);
    }

    private Step stepFrom(World start) {
        return new Step(start, clock.getAsLong(), chance, subscriptions::attendance, saver::read);
    }

    private void save(@Nullable Runnable whenSaved) {
        saver.save(world, List.copyOf(unsaved), whenSaved);
        unsaved.clear();
    }

    private World restore(List<Game<?, ?>> games, Store store) {
        var restored = new World(Map.of(), Attendance.EMPTY);
        for (Game<?, ?> game : games) {
            restored = restored.with(World.Slot.restore(
                    game, store, new Moment(clock.getAsLong(), chance, restored.attendance(), store::read)));
            if (game instanceof Lobby) {
                restored = new World(
                        restored.slots(), restored.state(LobbyState.class).attendance(Set.of(), false));
            }
        }
        return restored;
    }

    private Reply decide(Actor actor, Command command) {
        var step = stepFrom(world);
        Reply reply;
        try {
            reply = step.decide(actor, command);
        } catch (Refusal refusal) {
            return Reply.refused(refusal);
        } catch (Throwable fault) {
            // The name only: a command's fields can be secrets.
            LOG.error("{} failed, and changed nothing", command.getClass().getSimpleName(), fault);
            return new Reply(
                    Refusal.Reason.FAULT, Words.of("Something went wrong in the box. Nothing was changed."), null);
        }
        publish(step);
        return reply;
    }

    private boolean runUnasked(Consumer<Step> work) {
        var step = stepFrom(world);
        try {
            work.accept(step);
        } catch (Throwable fault) {
            LOG.error("A game failed on an event, and nothing was changed", fault);
            subscriptions.show(world, List.of());
            return false;
        }
        publish(step);
        save(null);
        return true;
    }

    private void publish(Step step) {
        // First, so that a tile asked for because of a patch is judged by the state that sent the patch.
        world = step.world();
        unsaved.addAll(step.writes());
        for (Cue cue : step.cues()) {
            if (!cue.feedback().equals(Feedback.NONE) && cue.audience().test(Actor.HARDWARE)) {
                watchers.forEach(watcher -> watcher.play(cue.feedback()));
            }
        }
        subscriptions.show(world, step.cues());
        watchers.forEach(watcher -> watcher.changed(world));
    }
}
