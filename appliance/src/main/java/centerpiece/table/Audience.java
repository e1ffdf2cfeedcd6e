package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Identity;
import centerpiece.game.Room;
import centerpiece.table.door.Keys;
import centerpiece.table.lobby.Night;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The connected screens, and what each has been shown. */
final class Audience {
    private final Map<String, Subscription> subscriptions = new LinkedHashMap<>();
    private final Layer shared = new Layer();

    // The room is asked for on every step, and changes only with these.
    private @Nullable Room room;
    private @Nullable Night roomNight;
    private @Nullable Keys roomKeys;

    void add(Visitor visitor) {
        subscriptions.put(visitor.connection(), new Subscription(visitor));
        room = null;
    }

    boolean remove(String connection) {
        room = null;
        return subscriptions.remove(connection) != null;
    }

    boolean has(String connection) {
        return subscriptions.containsKey(connection);
    }

    List<Visitor> visitors(Predicate<Visitor> wanted) {
        return subscriptions.values().stream()
                .map(Subscription::visitor)
                .filter(wanted)
                .toList();
    }

    Room room(World world) {
        Night night = world.state(Night.class);
        Keys keys = world.state(Keys.class);
        if (room == null || !Identity.same(night, roomNight) || !Identity.same(keys, roomKeys)) {
            Set<String> seatsOnline = new HashSet<>();
            boolean dmOnline = false;
            for (Subscription subscription : subscriptions.values()) {
                Actor actor = subscription.actorIn(world);
                dmOnline |= actor.isDm();
                if (actor.seat() != null) {
                    seatsOnline.add(actor.seat());
                }
            }
            room = night.room(seatsOnline, dmOnline);
            roomNight = night;
            roomKeys = keys;
        }
        return room;
    }

    void sync(String connection) {
        Subscription subscription = subscriptions.get(connection);
        if (subscription != null) {
            subscription.sendSnapshot(shared);
        }
    }

    void show(World world, List<Cue> cues) {
        var change = shared.redraw(world, Actor.HARDWARE, (slot, views) -> slot.publicView(world.room(), views));
        Patch patch = Subscription.patch(change.keySet(), change::get, shared::get);
        for (Subscription subscription : subscriptions.values()) {
            subscription.show(world, shared, change, patch, cues);
        }
    }
}
