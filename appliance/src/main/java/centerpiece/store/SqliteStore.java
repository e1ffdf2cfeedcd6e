package centerpiece.store;

import centerpiece.game.Saved;
import centerpiece.game.Write;
import centerpiece.table.Store;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One JSON row an entity. WAL with {@code synchronous=FULL}, because NORMAL can lose the last commits in a power cut. */
public final class SqliteStore implements Store, AutoCloseable {
    /** The stored format that this version writes, in the database and in backups and campaign files. */
    public static final int FORMAT = Migration.ALL.size();

    private interface Work {
        void run() throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** Reads have a connection of their own, so that opening a campaign never waits for a slow commit. */
    private final Object reading = new Object();

    private @Nullable Connection reader;
    private LongConsumer committed = count -> {};
    private volatile long commits;

    private SqliteStore(Path file) throws SQLException {
        this.file = file;
        this.connection = SqliteFiles.connect(file);
    }

    /** Checks the file and brings it up to date. {@code beforeMigration} runs only when there is data to keep. */
    public static SqliteStore open(Path file, Runnable beforeMigration) {
        return open(file, Migration.ALL, beforeMigration);
    }

    /** A new database that holds rows which were written in that format, brought up to date. */
    public static SqliteStore ofRows(Path file, int format, Consumer<SqliteStore> putRows) {
        try (var old = open(file, Migration.ALL.subList(0, format), () -> {})) {
            old.inTransaction(() -> putRows.accept(old));
        }
        return open(file, () -> {});
    }

    static SqliteStore open(Path file, List<Migration> migrations, Runnable beforeMigration) {
        try {
            var store = new SqliteStore(file);
            try {
                store.prepare(migrations, beforeMigration);
                return store;
            } catch (SQLException | RuntimeException e) {
                store.close();
                throw e;
            }
        } catch (SQLException e) {
            throw SqliteFiles.failure("open", e);
        }
    }

    private void prepare(List<Migration> migrations, Runnable beforeMigration) throws SQLException {
        int version = Integer.parseInt(ask("PRAGMA user_version"));
        if (version > migrations.size()) {
            throw new StoreException(
                    "The data was saved by a newer Centerpiece (format " + version + "; this one reads up to "
                            + migrations.size() + "). Upgrade Centerpiece to open it.",
                    false,
                    null);
        }
        boolean ours =
                ask("SELECT type FROM sqlite_schema WHERE name = 'entity'").equals(version > 0 ? "table" : "");
        // Whatever a later reader makes of a row that is good JSON, the fault is then not the card's.
        if (version < 0
                || !ours
                || !ask("PRAGMA quick_check").equals("ok")
                || (version > 0
                        && !ask("SELECT 1 FROM entity WHERE NOT json_valid(json) LIMIT 1")
                                .isEmpty())) {
            throw new StoreException("The database is damaged.", true, null);
        }
        run("PRAGMA journal_mode=WAL");
        run("PRAGMA synchronous=FULL");
        // Or the log would keep the size of its largest import.
        run("PRAGMA journal_size_limit=4194304");
        if (version > 0 && version < migrations.size()) {
            beforeMigration.run();
        }
        List<Migration> due = migrations.subList(version, migrations.size());
        if (!due.isEmpty()) {
            inTransaction(() -> {
                for (Migration migration : due) {
                    migration.apply(this);
                }
                run("PRAGMA user_version=" + migrations.size());
            });
        }
        commits = migrations.size() > 1 ? Long.parseLong(ask("SELECT commits FROM progress")) : 0;
    }

    @Override
    public Saved read(String owner) {
        return new JsonRows(source(owner));
    }

    /** An owner's committed rows, as text. */
    public JsonRows.Source source(String owner) {
        return (first, last, visit) -> {
            synchronized (reading) {
                try {
                    reader = reader == null ? SqliteFiles.connect(file) : reader;
                    select(reader, owner, first, last, visit);
                } catch (SQLException e) {
                    throw SqliteFiles.failure("read", e);
                }
            }
        };
    }

    /** All of an owner's committed rows as they were at one moment, in key order. */
    public void eachCommitted(String owner, BiConsumer<String, String> visit) {
        source(owner).between("", Character.toString(Character.MAX_CODE_POINT), visit);
    }

    @Override
    public Set<String> keys(String owner) {
        Set<String> keys = new HashSet<>();
        eachCommitted(owner, (key, json) -> keys.add(key));
        return keys;
    }

    @Override
    public void commit(Map<Address, Record> written, Set<Address> removed) {
        counted(() -> {
            for (Address address : removed) {
                if (address.key().equals(Write.ALL)) {
                    update("DELETE FROM entity WHERE owner = ?", address.owner());
                } else {
                    update("DELETE FROM entity WHERE owner = ? AND key = ?", address.owner(), address.key());
                }
            }
            written.forEach((address, row) -> put(address.owner(), address.key(), JsonRows.write(row)));
        });
    }

    /** Takes one owner's rows from another store, under a new owner. */
    public void copyFrom(SqliteStore other, String owner, String newOwner) {
        counted(() -> other.eachCommitted(owner, (key, json) -> put(newOwner, key, json)));
    }

    /** Takes all of another store's rows in place of its own, but for the receipts. */
    public void replaceWith(SqliteStore other) {
        counted(() -> {
            update("DELETE FROM entity WHERE owner != ?", RECEIPTS);
            try (Statement all = other.connection.createStatement();
                    ResultSet row =
                            all.executeQuery("SELECT owner, key, json FROM entity WHERE owner != '" + RECEIPTS + "'")) {
                while (row.next()) {
                    put(row.getString(1), row.getString(2), row.getString(3));
                }
            }
        });
    }

    /** How many commits the database has had in all its life. */
    public long commits() {
        return commits;
    }

    /** The listener is given that count after each commit. */
    synchronized void onCommit(LongConsumer listener) {
        committed = listener;
    }

    /** Inside a migration or {@link #ofRows}. */
    public void put(String owner, String key, String json) {
        update("INSERT OR REPLACE INTO entity VALUES (?, ?, ?)", owner, key, json);
    }

    /** Inside a migration, whose changes it sees. */
    void eachRow(String owner, BiConsumer<String, String> visit) throws SQLException {
        select(connection, owner, "", Character.toString(Character.MAX_CODE_POINT), visit);
    }

    private static void select(
            Connection from, String owner, String first, String last, BiConsumer<String, String> visit)
            throws SQLException {
        try (PreparedStatement select = from.prepareStatement(
                "SELECT key, json FROM entity WHERE owner = ? AND key BETWEEN ? AND ? ORDER BY key")) {
            select.setString(1, owner);
            select.setString(2, first);
            select.setString(3, last);
            try (ResultSet row = select.executeQuery()) {
                while (row.next()) {
                    visit.accept(row.getString(1), row.getString(2));
                }
            }
        }
    }

    private synchronized void counted(Work work) {
        inTransaction(() -> {
            work.run();
            update("UPDATE progress SET commits = commits + 1");
        });
        commits = commits + 1;
        committed.accept(commits);
    }

    private synchronized void inTransaction(Work work) {
        try {
            run("BEGIN");
            work.run();
            run("COMMIT");
        } catch (SQLException | RuntimeException e) {
            // The driver closes a statement that failed.
            statements.clear();
            try {
                run("ROLLBACK");
            } catch (SQLException rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw e instanceof RuntimeException other ? other : SqliteFiles.failure("write", e);
        }
    }

    private void update(String sql, String... values) {
        try {
            PreparedStatement statement = statements.get(sql);
            if (statement == null) {
                statement = connection.prepareStatement(sql);
                statements.put(sql, statement);
            }
            for (int i = 0; i < values.length; i++) {
                statement.setString(i + 1, values[i]);
            }
            statement.executeUpdate();
        } catch (SQLException e) {
            throw SqliteFiles.failure("write", e);
        }
    }

    void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private String ask(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            return result.next() ? result.getString(1) : "";
        }
    }

    @Override
    public synchronized void close() {
        synchronized (reading) {
            try (connection) {
                if (reader != null) {
                    reader.close();
                }
            } catch (SQLException e) {
                throw SqliteFiles.failure("close", e);
            }
        }
    }
}
