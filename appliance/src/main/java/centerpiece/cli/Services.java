package centerpiece.cli;

import centerpiece.store.DataFolder;
import centerpiece.store.SqliteStore;
import centerpiece.table.Loop;

/** What a game's routes and background work are built from. */
public record Services(Loop loop, DataFolder data, SqliteStore database, BackgroundTasks background) {}
