package centerpiece.store;

import java.sql.SQLException;
import java.util.List;

/** Takes a database from one stored format to the next, inside a transaction. Backups and campaign files go the same way. */
interface Migration {
    /** Append only: entry N takes format N to N + 1. */
    List<Migration> ALL = List.of(
            sql(
                    "CREATE TABLE entity (owner TEXT NOT NULL, key TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (owner, key)) WITHOUT ROWID"),
            store -> {
                store.run("CREATE TABLE progress (commits INTEGER NOT NULL)");
                store.run("INSERT INTO progress VALUES (0)");
                new Format2(store).upgrade();
            },
            // A waiting result belongs to the campaign and names its scene, where its key did: result/SCENE/ID.
            sql("""
                    UPDATE entity SET
                      json = json_set(json, '$.scene', substr(key, 8, instr(substr(key, 8), '/') - 1), '$.prepared', json('true')),
                      key = 'result/' || substr(key, 8 + instr(substr(key, 8), '/'))
                    WHERE owner GLOB 'campaign/*' AND key GLOB 'result/*/*' AND json_valid(json)"""));

    void apply(SqliteStore store) throws SQLException;

    static Migration sql(String statement) {
        return store -> store.run(statement);
    }
}
