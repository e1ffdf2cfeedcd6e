package centerpiece.table;

import centerpiece.game.Saved;
import centerpiece.game.Write;
import java.util.Map;
import java.util.Set;

/** Rows by owner (a game's name) and key. */
public interface Store {
    /** Among removed ones, the key {@link Write#ALL} stands for all of an owner's. */
    record Address(String owner, String key) {}

    /** The owner of the receipts, which belong to the connected pages and so outlast a restore. */
    String RECEIPTS = "receipts";

    Saved read(String owner);

    Set<String> keys(String owner);

    /** All or nothing, and on the disk when it returns. Throws when it cannot be. */
    void commit(Map<Address, Record> written, Set<Address> removed);
}
