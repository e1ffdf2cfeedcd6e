package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Command;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Role;
import centerpiece.game.Rows;
import centerpiece.game.Views;
import centerpiece.table.auth.Keys;
import centerpiece.table.lobby.LobbyState;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every game's state at one instant. Immutable, so any thread may read it. */
public record World(Map<String, Slot<?, ?>> slots, Attendance attendance) {
    /** A game together with its state, which keeps the two types matched. */
    public record Slot<S, C extends Command>(Game<S, C> game, S state) {
        static <S, C extends Command> Slot<S, C> restore(Game<S, C> game, Store store, Moment moment) {
            return new Slot<>(game, game.restore(store.read(game.name()), moment));
        }

        Outcome<Slot<?, ?>> decide(Actor actor, @Nullable Command was, Command command, Moment moment) {
            C wanted = game.commands().cast(command);
            Outcome<S> outcome = was == null
                    ? game.decide(state, actor, wanted, moment)
                    : game.revise(state, actor, game.commands().cast(was), wanted, moment);
            return outcome.map(this::holding);
        }

        Outcome<Slot<?, ?>> notice(Event event, Moment moment) {
            return game.notice(state, event, moment).map(this::holding);
        }

        @SuppressWarnings("unchecked") // Both are slots of one game.
        @Nullable
        BitSet staleSince(Slot<?, ?> before) {
            return game.staleSections((S) before.state, state);
        }

        long deadline() {
            return game.nextDeadline(state).orElse(Long.MAX_VALUE);
        }

        void save(Rows rows) {
            game.save(state, rows);
        }

        @Nullable
        String audience(Actor viewer) {
            return game.audience(state, viewer);
        }

        void sharedView(Attendance attendance, Actor viewer, Views views) {
            game.sharedView(state, attendance, audience(viewer), views);
        }

        void privateView(Attendance attendance, Actor viewer, Views views) {
            game.privateView(state, attendance, viewer, views);
        }

        private Slot<?, ?> holding(S next) {
            return Identity.same(next, state) ? this : new Slot<>(game, next);
        }
    }

    public <S> S state(Class<S> type) {
        for (Slot<?, ?> slot : slots.values()) {
            if (type.isInstance(slot.state())) {
                return type.cast(slot.state());
            }
        }
        throw new IllegalArgumentException("No game keeps a " + type.getName());
    }

    /** Who a key makes of a screen right now: roles follow approvals, seats and revocations at once. */
    public Actor actor(String connection, Screen screen, @Nullable String key) {
        if (screen == Screen.PROJECTOR) {
            // Any browser may be a projector. Only the box's own keeps a key.
            boolean onBox = state(Keys.class).tableRole(key) == Role.TABLE;
            return new Actor(Role.PROJECTOR, connection, null, onBox ? key : null);
        }
        Role role = switch (screen) {
            case TABLE -> state(Keys.class).tableRole(key);
            case DM -> state(Keys.class).opensDm(key) ? Role.DM : Role.GUEST;
            default -> Role.GUEST;
        };
        String seat = screen == Screen.PLAYER ? state(LobbyState.class).seatOf(key) : null;
        return new Actor(seat == null ? role : Role.PLAYER, connection, seat, key);
    }

    /** For HTTP, where each page shows its own key and so needs to name no screen. */
    public Actor bearer(@Nullable String key) {
        return Stream.of(Screen.DM, Screen.TABLE)
                .map(screen -> actor("http", screen, key))
                .filter(actor -> actor.role() != Role.GUEST)
                .findFirst()
                .orElseGet(() -> actor("http", Screen.PLAYER, key));
    }

    /** Equal for the viewers who share every game's shared view. */
    Map<String, String> audience(Actor viewer) {
        Map<String, String> audience = Map.of();
        for (Slot<?, ?> slot : slots.values()) {
            String part = slot.audience(viewer);
            audience =
                    part == null ? audience : Copies.with(audience, slot.game().name(), part);
        }
        return audience;
    }

    World with(Slot<?, ?> slot) {
        String name = slot.game().name();
        return Identity.same(slots.get(name), slot) ? this : new World(Copies.with(slots, name, slot), attendance);
    }
}
