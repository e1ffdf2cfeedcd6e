package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Identity;
import centerpiece.table.auth.Keys;
import centerpiece.table.lobby.LobbyState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The connected screens, and what each has been shown. */
final class Subscriptions {
    private final Map<String, Subscription> subscriptions = new LinkedHashMap<>();
    private final Map<Map<String, String>, SharedView> audiences = new HashMap<>();

    // The room is asked for on every step, and changes only with these.
    private @Nullable Attendance attendance;
    private @Nullable LobbyState lastLobby;
    private @Nullable Keys lastKeys;

    void add(Visitor visitor) {
        subscriptions.put(visitor.connection(), new Subscription(visitor));
        attendance = null;
    }

    boolean remove(String connection) {
        attendance = null;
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

    Attendance attendance(World world) {
        LobbyState night = world.state(LobbyState.class);
        Keys keys = world.state(Keys.class);
        if (attendance == null || !Identity.same(night, lastLobby) || !Identity.same(keys, lastKeys)) {
            Set<String> seatsOnline = new HashSet<>();
            boolean dmOnline = false;
            for (Subscription subscription : subscriptions.values()) {
                Actor actor = subscription.actorIn(world);
                dmOnline |= actor.isDm();
                if (actor.seat() != null) {
                    seatsOnline.add(actor.seat());
                }
            }
            attendance = night.attendance(seatsOnline, dmOnline);
            lastLobby = night;
            lastKeys = keys;
        }
        return attendance;
    }

    void sync(String connection) {
        Subscription subscription = subscriptions.get(connection);
        if (subscription != null) {
            subscription.sendSnapshot();
        }
    }

    void show(World world, List<Cue> cues) {
        var step = new Redraw(world);
        audiences.values().forEach(SharedView::reset);
        Function<Actor, SharedView> audienceOf =
                viewer -> audiences.computeIfAbsent(world.audience(viewer), none -> new SharedView());
        // The DM's own view is by far the largest, so everyone else has their patch before it is drawn.
        List<Subscription> last = new ArrayList<>(2);
        for (Subscription subscription : subscriptions.values()) {
            if (subscription.visitor().screen() == Screen.DM) {
                last.add(subscription);
            } else {
                subscription.show(step, audienceOf, cues);
            }
        }
        last.forEach(subscription -> subscription.show(step, audienceOf, cues));
        audiences.values().removeIf(shared -> !shared.isInUse());
    }
}
