package centerpiece.game;

/** Collects what a game saves. Rows are compared with {@code equals}, and only the changed ones are written. */
public interface Rows {
    void put(String key, Record row);
}
