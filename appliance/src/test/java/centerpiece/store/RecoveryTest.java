package centerpiece.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Copies;
import centerpiece.table.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    record Note(String text) {}

    @TempDir
    Path root;

    private DataFolder data;
    private Generations generations;

    @BeforeEach
    void makeFolder() throws IOException {
        data = new DataFolder(root);
        data.claim().orElseThrow().channel().close();
        generations = new Generations(data);
    }

    @Test
    void theFolderOpensWhileAKilledDaemonsImportStillWrites() throws Exception {
        var done = new AtomicBoolean();
        Thread orphan = Thread.ofPlatform().start(() -> {
            for (int i = 0; !done.get(); i++) {
                try {
                    Path tiles = Files.createDirectories(data.spool().resolve("work/tiles"));
                    Path draft = Files.writeString(tiles.resolve("draft"), "");
                    Files.move(draft, tiles.resolve("tile" + i % 20), StandardCopyOption.REPLACE_EXISTING);
                } catch (IOException sweptAway) {
                    // It starts again, as vips does with its next level.
                }
            }
        });
        try {
            for (int start = 0; start < 300; start++) {
                data.claim().orElseThrow().channel().close();
            }
        } finally {
            done.set(true);
            orphan.join();
        }
        data.claim().orElseThrow().channel().close();
        assertThat(data.spool()).isEmptyDirectory();
    }

    private Recovery<String> open() throws IOException {
        Recovery<String> opened = Recovery.open(
                data,
                store -> store.read("test")
                        .one("note", Note.class)
                        .map(Note::text)
                        .orElse("nothing"));
        opened.store().close();
        return opened;
    }

    private void save(String text, Generations.Reason reason) throws IOException {
        try (SqliteStore store = SqliteStore.open(data.database(), () -> {})) {
            store.commit(Map.of(new Store.Address("test", "note"), new Note(text)), Set.of());
            generations.take(reason);
        }
    }

    private void run(String sql) throws Exception {
        try (SqliteStore store = SqliteStore.open(data.database(), () -> {})) {
            store.run(sql);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"noise", "page", "emptied", "deleted", "row"})
    void aDamagedDatabaseIsSetAsideAndTheNewestGoodBackupOpens(String damage) throws Exception {
        save("oldest", Generations.Reason.START);
        Path picture = Files.writeString(data.media().resolve("picture"), "pixels");
        save("good", Generations.Reason.TIMED);
        Files.delete(picture);
        save("newest", Generations.Reason.TIMED);
        Files.writeString(generations.newestFirst().getFirst().database(), "damaged too");
        byte[] bytes = Files.readAllBytes(data.database());
        Arrays.fill(bytes, 4096, 4200, (byte) 0x7F);
        switch (damage) {
            case "noise" -> Files.writeString(data.database(), "noise".repeat(1000));
            case "page" -> Files.write(data.database(), bytes);
            case "emptied" -> Files.writeString(data.database(), "");
            case "deleted" -> Files.delete(data.database());
            default -> run("UPDATE entity SET json = '{\"text\":'");
        }

        Recovery<String> recovered = open();
        assertThat(recovered.loaded()).isEqualTo("good");
        assertThat(recovered.notice()).contains("newest good backup");
        assertThat(picture).hasContent("pixels");
        assertThat(root).isDirectoryContaining("glob:**/damaged-*");
        assertThat(open().notice()).isNull();
    }

    @Test
    void withNoGoodBackupItStartsAfreshAndKeepsTheDamagedFile() throws IOException {
        Files.writeString(data.database(), "noise".repeat(1000));
        assertThat(open().notice()).contains("no good backup");
        assertThat(root).isDirectoryRecursivelyContaining("glob:**/damaged-*/centerpiece.db");
    }

    @Test
    void aNewerDatabaseIsRefusedUntouched() throws Exception {
        save("kept", Generations.Reason.START);
        run("PRAGMA user_version=99");
        byte[] before = Files.readAllBytes(data.database());
        assertThatThrownBy(this::open).hasMessageContaining("newer Centerpiece");
        assertThat(data.database()).hasBinaryContent(before);
    }

    @Test
    void aMigrationComesAfterItsBackupAndAFailedOneChangesNothing() throws IOException {
        save("kept", Generations.Reason.START);
        var broken = Copies.plus(SqliteStore.MIGRATIONS, "UPDATE nothing SET x = 1");
        assertThatThrownBy(() -> SqliteStore.open(data.database(), broken, () -> {}))
                .isInstanceOf(StoreException.class);
        assertThat(open().loaded()).isEqualTo("kept");

        var copy = new DataFolder(Files.createDirectory(root.resolve("copy")));
        var emptying = Copies.plus(SqliteStore.MIGRATIONS, "DELETE FROM entity");
        try (var migrated = SqliteStore.open(
                        data.database(), emptying, () -> SqliteStore.copy(data.database(), copy.database()));
                var backup = SqliteStore.open(copy.database(), () -> {})) {
            assertThat(migrated.keys("test")).isEmpty();
            assertThat(backup.keys("test")).containsExactly("note");
        }
    }

    @Test
    void timedBackupsDoNotPushOutTheOthersAndRepeatsAreSkipped() throws IOException {
        save("last week", Generations.Reason.START);
        generations.take(Generations.Reason.START);
        for (int i = 0; i < 8; i++) {
            save("tonight " + i, Generations.Reason.TIMED);
        }
        assertThat(generations.newestFirst())
                .extracting(folder -> folder.root().getFileName().toString())
                .containsExactly(
                        "00000009-timed",
                        "00000008-timed",
                        "00000007-timed",
                        "00000006-timed",
                        "00000005-timed",
                        "00000001-start");
    }
}
