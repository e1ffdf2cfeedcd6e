package centerpiece.cli;

import centerpiece.store.DataFolder;
import centerpiece.table.Loop;
import java.util.function.Consumer;

/**
 * What a game's routes and off-loop workers are built from.
 *
 * @param keep takes what must be closed when the daemon stops
 */
record Workshop(Loop loop, DataFolder data, Chores chores, Consumer<AutoCloseable> keep) {}
