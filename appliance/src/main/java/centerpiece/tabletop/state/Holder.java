package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Moment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The box, a campaign or a scene: it holds stored values by their kind, and knows none of the kinds. */
public interface Holder<H> {
    Entities entities();

    /** Itself, if these are the entities that it has. */
    H holding(Entities next);

    StoredKind.Home home();

    default <V extends Record> IdMap<V> all(StoredKind<V> kind) {
        if (kind.home() != home()) {
            throw new IllegalArgumentException("A " + kind.key() + " belongs to the " + kind.home());
        }
        return entities().all(kind);
    }

    /** Refuses an unknown id. */
    default <V extends Record> V require(StoredKind<V> kind, @Nullable String id) {
        return all(kind).require(id, kind.key());
    }

    default <V extends Record> H withAll(StoredKind<V> kind, IdMap<V> values) {
        return holding(entities().withAll(kind, values));
    }

    /** With null, removes the value. */
    default <V extends Record> H with(StoredKind<V> kind, String id, @Nullable V value) {
        return withAll(kind, all(kind).with(id, value));
    }

    /** Refuses an unknown id. */
    default <V extends Record> H without(StoredKind<V> kind, String id) {
        require(kind, id);
        return with(kind, id, null);
    }

    /** For a command that changes the value it names, or with null makes a new one. Refuses an unknown id. */
    default String idFor(StoredKind<?> kind, @Nullable String id, Moment moment) {
        if (id == null) {
            return moment.newId();
        }
        require(kind, id);
        return id;
    }

    /** The value of a kind that has only one, or its usual value. */
    default <V extends Record> @Nullable V find(StoredKind<V> kind) {
        V value = all(kind).get(StoredKind.ONLY);
        return value == null ? kind.usual() : value;
    }

    default <V extends Record> V get(StoredKind<V> kind) {
        return requireNonNull(find(kind));
    }

    default <V extends Record> H with(StoredKind<V> kind, @Nullable V value) {
        return Objects.equals(value, find(kind)) ? holding(entities()) : with(kind, StoredKind.ONLY, value);
    }
}
