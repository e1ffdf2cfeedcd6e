package centerpiece.table;

import centerpiece.game.Saved;
import java.util.Map;
import java.util.Set;

/** Rows by owner (a game's name) and key. */
public interface Store {
    record Address(String owner, String key) {}

    Saved read(String owner);

    Set<String> keys(String owner);

    /** All or nothing, and on the disk when it returns. Throws when it cannot be. */
    void commit(Map<Address, Record> written, Set<Address> removed);
}
