package centerpiece.table.lobby;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.table.lobby.LobbyState.SavedSeat;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of seats. Names are unique, because a name is how a person finds their seat again. */
final class Seating {
    static final int MAX_SEATS = 20;
    static final int MAX_NAME = 40;

    private Seating() {}

    static LobbyState take(LobbyState night, Actor actor, String typed, Moment moment) {
        if (actor.seat() != null) {
            return rename(night, actor.seat(), typed);
        }
        String name = Require.line("The name", typed, MAX_NAME);
        Optional<SavedSeat> namesake = named(night, name);
        if (namesake.isEmpty()) {
            return add(night, name, phoneOf(night, actor), moment);
        }
        if (namesake.get().phone() != null) {
            throw Refusal.invalid(
                    "Another phone is seated as {0}. Pick another name, or tap Unlink phone under Seats on the table's screen.",
                    name);
        }
        return setPhone(night, namesake.get().id(), phoneOf(night, actor));
    }

    static LobbyState ensure(LobbyState night, Actor actor, String typed, Moment moment) {
        if (actor.seat() != null) {
            return night;
        }
        LobbyState seated =
                add(night, numbered(night, Require.line("The name", typed, 200), null), phoneOf(night, actor), moment);
        SavedSeat chair = seated.chairs().getLast();
        return change(
                seated,
                chair.id(),
                same -> new SavedSeat(chair.id(), chair.name(), chair.number(), chair.phone(), true));
    }

    /** Those who play nobody are renamed first, which frees the name of a character that has changed hands. */
    static LobbyState nameAfter(LobbyState start, Map<String, String> characters) {
        LobbyState night = start;
        for (SavedSeat chair : start.chairs().stream()
                .filter(chair -> Objects.equals(chair.unnamed(), true))
                .sorted(Comparator.comparing(chair -> characters.containsKey(chair.id())))
                .toList()) {
            String name = numbered(night, characters.getOrDefault(chair.id(), "Player " + chair.number()), chair.id());
            night = change(
                    night, chair.id(), same -> new SavedSeat(chair.id(), name, chair.number(), chair.phone(), true));
        }
        return night;
    }

    /** The name, cut to fit, with a number if another seat has it. */
    private static String numbered(LobbyState night, String wanted, @Nullable String ownSeat) {
        String stem = wanted.codePoints()
                .limit(MAX_NAME - 3)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        String name = stem;
        for (int copy = 2;
                named(night, name).filter(chair -> !chair.id().equals(ownSeat)).isPresent();
                copy++) {
            name = stem + " " + copy;
        }
        return name;
    }

    static LobbyState add(LobbyState night, String typed, @Nullable String phone, Moment moment) {
        String name = freeName(night, typed, null);
        int number = IntStream.rangeClosed(1, MAX_SEATS)
                .filter(free -> night.chairs().stream().noneMatch(chair -> chair.number() == free))
                .findFirst()
                .orElseThrow(() -> Refusal.tooLarge("The table is full: it seats {0}.", MAX_SEATS));
        return night.withChairs(Copies.plus(night.chairs(), new SavedSeat(moment.newId(), name, number, phone, null)));
    }

    static LobbyState rename(LobbyState night, String seat, String typed) {
        return change(
                night,
                seat,
                chair -> new SavedSeat(seat, freeName(night, typed, seat), chair.number(), chair.phone(), null));
    }

    static LobbyState setPhone(LobbyState night, String seat, @Nullable String phone) {
        return change(night, seat, chair -> new SavedSeat(seat, chair.name(), chair.number(), phone, chair.unnamed()));
    }

    static LobbyState remove(LobbyState night, @Nullable String seat) {
        return night.withChairs(Copies.minus(night.chairs(), find(night, seat)::equals));
    }

    private static LobbyState change(LobbyState night, String seat, UnaryOperator<SavedSeat> change) {
        SavedSeat old = find(night, seat);
        return night.withChairs(night.chairs().stream()
                .map(chair -> chair.equals(old) ? change.apply(old) : chair)
                .toList());
    }

    private static SavedSeat find(LobbyState night, @Nullable String seat) {
        return night.chairs().stream()
                .filter(chair -> chair.id().equals(seat))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("seat"));
    }

    private static Optional<SavedSeat> named(LobbyState night, String name) {
        return night.chairs().stream()
                .filter(chair -> chair.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static String freeName(LobbyState night, String typed, @Nullable String ownSeat) {
        String name = Require.line("The name", typed, MAX_NAME);
        if (named(night, name).filter(chair -> !chair.id().equals(ownSeat)).isPresent()) {
            throw Refusal.invalid("Someone is already seated as {0}.", name);
        }
        return name;
    }

    private static String phoneOf(LobbyState night, Actor actor) {
        if (actor.key() == null || night.seatOf(actor.key()) != null) {
            throw Refusal.forbidden("A seat needs a key of the phone's own in the hello.");
        }
        return actor.key();
    }
}
