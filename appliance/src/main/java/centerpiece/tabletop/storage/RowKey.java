package centerpiece.tabletop.storage;

import centerpiece.game.Saved;
import centerpiece.tabletop.state.StoredKind;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Where a value is stored: its kind's key, then its scene and its id if it has them, with slashes between. */
public record RowKey(@Nullable String scene, String id) {
    private static final String CAMPAIGN = "campaign/";

    /** Each campaign's rows have an owner of their own, so that they are read, exported and deleted together. */
    public static String ownerOf(String campaign) {
        return CAMPAIGN + campaign;
    }

    public static boolean isOf(StoredKind<?> kind, String key) {
        return key.equals(kind.key()) || key.startsWith(kind.key() + "/");
    }

    public String in(StoredKind<?> kind) {
        return kind.key() + (scene == null ? "" : "/" + scene) + (kind.isSingle() ? "" : "/" + id);
    }

    /** Reads one kind's rows, one at a time. {@code unreadable} gets the whole key of a row that is not of the kind's type. */
    public static <V extends Record> void read(
            Saved saved,
            StoredKind<V> kind,
            BiConsumer<RowKey, V> visit,
            BiConsumer<String, RuntimeException> unreadable) {
        boolean onScene = kind.home() == StoredKind.Home.SCENE;
        if (kind.isSingle() && !onScene) {
            // By prefix, since only that tells a row that cannot be read from a store that cannot.
            saved.each(
                    kind.key(),
                    kind.type(),
                    (rest, value) -> {
                        if (rest.isEmpty()) {
                            visit.accept(new RowKey(null, StoredKind.ONLY), value);
                        }
                    },
                    (rest, fault) -> {
                        if (rest.isEmpty()) {
                            unreadable.accept(kind.key(), fault);
                        }
                    });
            return;
        }
        String prefix = kind.key() + "/";
        saved.each(
                prefix,
                kind.type(),
                (rest, value) -> {
                    int slash = rest.indexOf('/');
                    if (!onScene) {
                        visit.accept(new RowKey(null, rest), value);
                    } else if (kind.isSingle() || slash < 0) {
                        visit.accept(new RowKey(rest, StoredKind.ONLY), value);
                    } else {
                        visit.accept(new RowKey(rest.substring(0, slash), rest.substring(slash + 1)), value);
                    }
                },
                (rest, fault) -> unreadable.accept(prefix + rest, fault));
    }
}
