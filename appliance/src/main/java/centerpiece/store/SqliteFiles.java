package centerpiece.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/** The SQLite driver, and what is done to a database file from outside its store. */
public final class SqliteFiles {
    private SqliteFiles() {}

    /** Only saves time, since opening a store would load it too. */
    public static void loadDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception reportedByOpen) {
            // Opening the database fails next, with the same cause.
        }
    }

    /** Writes a consistent, compact copy to a new file, on a connection of its own so that no save waits for it. */
    public static void copy(Path database, Path copy) {
        try (Connection reader = connect(database);
                PreparedStatement vacuum = reader.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, copy.toString());
            vacuum.execute();
        } catch (SQLException e) {
            throw failure("copy", e);
        }
    }

    /** The bytes of its pages that are in use, those still in its log too. A copy is no larger. */
    public static long size(Path database) {
        try (Connection reader = connect(database);
                Statement statement = reader.createStatement();
                ResultSet size = statement.executeQuery(
                        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size")) {
            return size.next() ? size.getLong(1) : 0;
        } catch (SQLException e) {
            throw failure("read", e);
        }
    }

    static Connection connect(Path file) throws SQLException {
        var config = new SQLiteConfig();
        // Or each insert would be followed by a query for its id.
        config.setGetGeneratedKeys(false);
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    static StoreException failure(String verb, Exception cause) {
        int code = cause instanceof SQLException sql ? sql.getErrorCode() : 0;
        boolean damaged = code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
        return new StoreException("Could not " + verb + " the database: " + cause.getMessage(), damaged, cause);
    }
}
