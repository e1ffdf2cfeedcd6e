package centerpiece.store;

import centerpiece.game.Saved;
import centerpiece.table.Store;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import tools.jackson.core.JacksonException;

/** One JSON row an entity. WAL with {@code synchronous=FULL}, because NORMAL can lose the last commits in a power cut. */
public final class SqliteStore implements Store, AutoCloseable {
    /** Append only: entry N takes a database from {@code user_version} N to N + 1. */
    static final List<String> MIGRATIONS = List.of(
            "CREATE TABLE entity (owner TEXT NOT NULL, key TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (owner, key)) WITHOUT ROWID");

    private final Connection connection;
    private long commits;

    private SqliteStore(Connection connection) {
        this.connection = connection;
    }

    /** Checks the file and brings it up to date. {@code beforeMigration} runs only when there is data to keep. */
    public static SqliteStore open(Path file, Runnable beforeMigration) {
        return open(file, MIGRATIONS, beforeMigration);
    }

    static SqliteStore open(Path file, List<String> migrations, Runnable beforeMigration) {
        try {
            var store = new SqliteStore(connect(file));
            try {
                store.prepare(migrations, beforeMigration);
                return store;
            } catch (SQLException | RuntimeException e) {
                store.close();
                throw e;
            }
        } catch (SQLException e) {
            throw failure("open", e);
        }
    }

    private static Connection connect(Path file) throws SQLException {
        return new SQLiteConfig().createConnection("jdbc:sqlite:" + file.toUri());
    }

    private void prepare(List<String> migrations, Runnable beforeMigration) throws SQLException {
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
        if (version < 0 || !ours || !ask("PRAGMA quick_check").equals("ok")) {
            throw new StoreException("The database is damaged.", true, null);
        }
        run("PRAGMA journal_mode=WAL");
        run("PRAGMA synchronous=FULL");
        if (version > 0 && version < migrations.size()) {
            beforeMigration.run();
        }
        for (; version < migrations.size(); version++) {
            run("BEGIN");
            run(migrations.get(version));
            run("PRAGMA user_version=" + (version + 1));
            run("COMMIT");
        }
    }

    @Override
    public Saved read(String owner) {
        return new JsonRows(rows(owner));
    }

    @Override
    public Set<String> keys(String owner) {
        return rows(owner).keySet();
    }

    synchronized Map<String, String> rows(String owner) {
        try (PreparedStatement select = connection.prepareStatement("SELECT key, json FROM entity WHERE owner = ?")) {
            select.setString(1, owner);
            Map<String, String> rows = new HashMap<>();
            try (ResultSet result = select.executeQuery()) {
                while (result.next()) {
                    rows.put(result.getString(1), result.getString(2));
                }
            }
            return rows;
        } catch (SQLException e) {
            throw failure("read", e);
        }
    }

    @Override
    public synchronized void commit(Map<Address, Record> written, Set<Address> removed) {
        try (PreparedStatement put = connection.prepareStatement("INSERT OR REPLACE INTO entity VALUES (?, ?, ?)");
                PreparedStatement delete =
                        connection.prepareStatement("DELETE FROM entity WHERE owner = ? AND key = ?")) {
            run("BEGIN");
            for (var row : written.entrySet()) {
                put.setString(3, JsonRows.write(row.getValue()));
                update(put, row.getKey());
            }
            for (Address address : removed) {
                update(delete, address);
            }
            run("COMMIT");
            commits++;
        } catch (SQLException | JacksonException e) {
            try {
                run("ROLLBACK");
            } catch (SQLException rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw failure("write", e);
        }
    }

    /** How many commits this connection has made. */
    public synchronized long commits() {
        return commits;
    }

    /** Writes a consistent, compact copy to a new file, on a connection of its own so that no save waits for it. */
    static void copy(Path database, Path copy) {
        try (Connection reader = connect(database);
                PreparedStatement vacuum = reader.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, copy.toString());
            vacuum.execute();
        } catch (SQLException e) {
            throw failure("copy", e);
        }
    }

    private static void update(PreparedStatement statement, Address address) throws SQLException {
        statement.setString(1, address.owner());
        statement.setString(2, address.key());
        statement.executeUpdate();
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

    private static StoreException failure(String verb, Exception cause) {
        int code = cause instanceof SQLException sql ? sql.getErrorCode() : 0;
        boolean damaged = code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
        return new StoreException("Could not " + verb + " the database: " + cause.getMessage(), damaged, cause);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure("close", e);
        }
    }
}
