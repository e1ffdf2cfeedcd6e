package centerpiece.store;

import centerpiece.table.Store;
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
            sql(
                    """
                    UPDATE entity SET
                      json = json_set(json, '$.scene', substr(key, 8, instr(substr(key, 8), '/') - 1), '$.prepared', json('true')),
                      key = 'result/' || substr(key, 8 + instr(substr(key, 8), '/'))
                    WHERE owner GLOB 'campaign/*' AND key GLOB 'result/*/*' AND json_valid(json)""",
                    // A refusal and a notice are words with an id. Those that are stored keep their English.
                    """
UPDATE entity SET json = json_set(json, '$.spans', json((
    SELECT json_group_array(json_remove(json_set(value, '$.reply.words', %s), '$.reply.message'))
    FROM json_each(entity.json, '$.spans'))))
WHERE owner = '%s' AND json_valid(json)""".formatted(verbatim("value ->> '$.reply.message'"), Store.RECEIPTS),
                    """
UPDATE entity SET json = json_set(json, '$.notice', %s)
WHERE owner = 'lobby' AND key = 'night' AND json_valid(json)""".formatted(verbatim("json ->> '$.notice'"))));

    void apply(SqliteStore store) throws SQLException;

    static Migration sql(String... statements) {
        return store -> {
            for (String statement : statements) {
                store.run(statement);
            }
        };
    }

    private static String verbatim(String text) {
        return "json(iif(%1$s IS NULL, NULL, json_object('id', '{0}', 'args', json_array(json_object('text', %1$s)))))"
                .formatted(text);
    }
}
