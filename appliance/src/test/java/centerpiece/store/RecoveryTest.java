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
import java.util.List;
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
    private LocalBackups localBackups;

    @BeforeEach
    void makeFolder() throws IOException {
        data = new DataFolder(root);
        data.claim().orElseThrow().channel().close();
        localBackups = new LocalBackups(data);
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

    private void save(String text, LocalBackups.Reason reason) throws IOException {
        try (SqliteStore store = SqliteStore.open(data.database(), () -> {})) {
            store.commit(Map.of(new Store.Address("test", "note"), new Note(text)), Set.of());
            localBackups.take(reason);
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
        save("oldest", LocalBackups.Reason.START);
        Path picture = Files.writeString(data.media().resolve("picture"), "pixels");
        save("good", LocalBackups.Reason.TIMED);
        Files.delete(picture);
        save("newest", LocalBackups.Reason.TIMED);
        Files.writeString(localBackups.newestFirst().getFirst().database(), "damaged too");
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
        assertThat(recovered.notice().english()).contains("newest good backup");
        assertThat(picture).hasContent("pixels");
        assertThat(root).isDirectoryContaining("glob:**/damaged-*");
        assertThat(open().notice()).isNull();
    }

    @Test
    void withNoGoodBackupItStartsAfreshAndKeepsTheDamagedFile() throws IOException {
        Files.writeString(data.database(), "noise".repeat(1000));
        assertThat(open().notice().english()).contains("no good backup");
        assertThat(root).isDirectoryRecursivelyContaining("glob:**/damaged-*/centerpiece.db");
    }

    @Test
    void aNewerDatabaseIsRefusedUntouched() throws Exception {
        save("kept", LocalBackups.Reason.START);
        run("PRAGMA user_version=99");
        byte[] before = Files.readAllBytes(data.database());
        assertThatThrownBy(this::open).hasMessageContaining("newer Centerpiece");
        assertThat(data.database()).hasBinaryContent(before);
    }

    @Test
    void aMigrationComesAfterItsBackupAndAFailedOneChangesNothing() throws IOException {
        save("kept", LocalBackups.Reason.START);
        var broken = Copies.plus(Migration.ALL, Migration.sql("UPDATE nothing SET x = 1"));
        assertThatThrownBy(() -> SqliteStore.open(data.database(), broken, () -> {}))
                .isInstanceOf(StoreException.class);
        assertThat(open().loaded()).isEqualTo("kept");

        var copy = new DataFolder(Files.createDirectory(root.resolve("copy")));
        var emptying = Copies.plus(Migration.ALL, Migration.sql("DELETE FROM entity"));
        try (var migrated = SqliteStore.open(
                        data.database(), emptying, () -> SqliteFiles.copy(data.database(), copy.database()));
                var backup = SqliteStore.open(copy.database(), () -> {})) {
            assertThat(migrated.keys("test")).isEmpty();
            assertThat(backup.keys("test")).containsExactly("note");
        }
    }

    @Test
    void timedBackupsDoNotPushOutTheOthersAndRepeatsAreSkipped() throws IOException {
        save("last week", LocalBackups.Reason.START);
        localBackups.take(LocalBackups.Reason.START);
        for (int i = 0; i < 8; i++) {
            save("tonight " + i, LocalBackups.Reason.TIMED);
        }
        assertThat(localBackups.newestFirst())
                .extracting(folder -> folder.root().getFileName().toString())
                .containsExactly(
                        "00000009-timed",
                        "00000008-timed",
                        "00000007-timed",
                        "00000006-timed",
                        "00000005-timed",
                        "00000001-start");
    }

    /** Leaves the files as a power cut would, but with only the first half of the log. */
    private void loseHalfTheLog(int backUpAfter) throws IOException {
        Path wal = Path.of(data.database() + "-wal");
        byte[] database;
        byte[] log;
        try (SqliteStore store = Recovery.open(data, any -> "").store()) {
            for (int i = 1; i <= 20; i++) {
                store.commit(Map.of(new Store.Address("test", "note"), new Note("save " + i)), Set.of());
                if (i == backUpAfter) {
                    localBackups.take(LocalBackups.Reason.TIMED);
                }
            }
            database = Files.readAllBytes(data.database());
            log = Files.readAllBytes(wal);
        }
        Files.write(data.database(), database);
        Files.write(wal, Arrays.copyOf(log, log.length / 2));
    }

    @Test
    void aCutLogIsNoticedAndANewerBackupOpens() throws IOException {
        loseHalfTheLog(17);
        Recovery<String> recovered = open();
        assertThat(recovered.loaded()).isEqualTo("save 17");
        assertThat(recovered.notice().english()).contains("newest good backup", "last 3 changes are missing");
        assertThat(open().notice()).isNull();
    }

    @Test
    void aCutLogThatStillHasMoreThanTheBackupIsKeptAndTheLossIsCounted() throws IOException {
        loseHalfTheLog(2);
        Recovery<String> recovered = open();
        int kept = Integer.parseInt(recovered.loaded().substring("save ".length()));
        assertThat(kept).isBetween(3, 19);
        assertThat(recovered.notice().english()).contains("last " + (20 - kept) + " changes are missing");
    }

    @Test
    void goingBackToABackupByHandIsNotTakenForDamage() throws IOException {
        loseHalfTheLog(2);
        try (var files = Files.newDirectoryStream(root, "centerpiece.db*")) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.copy(localBackups.newestFirst().getFirst().database(), data.database());
        assertThat(open()).extracting(Recovery::loaded, Recovery::notice).containsExactly("save 2", null);
    }

    @Test
    void aSoundRowThatTheProgramCannotReadStopsTheStartAndSetsNothingAside() throws Exception {
        save("kept", LocalBackups.Reason.START);
        run("UPDATE entity SET json = '{\"text\":{\"of\":\"another shape\"}}'");
        byte[] before = Files.readAllBytes(data.database());
        assertThatThrownBy(this::open).hasMessageContaining("has left it as it is");
        assertThat(data.database()).hasBinaryContent(before);
        assertThat(root).isDirectoryNotContaining("glob:**/damaged-*");
    }

    @Test
    void aFullCardGivesUpItsReserveThenItsTilesAndKeepsTheNewestBackup() throws IOException {
        save("older", LocalBackups.Reason.START);
        save("newest", LocalBackups.Reason.TIMED);
        Path tiles = Files.writeString(data.cache().resolve("tiles"), "pixels");
        new CardSpace(data).keepReserve();
        new CardSpace(data, () -> Files.exists(data.reserve()) ? 0 : 4 << 20).makeRoom();
        assertThat(List.of(Files.exists(data.reserve()), Files.exists(tiles))).containsExactly(false, true);
        var full = new CardSpace(data, () -> 0);
        full.makeRoom();
        full.keepReserve();
        assertThat(full.isNearlyFull()).isTrue();
        assertThat(tiles).doesNotExist();
        assertThat(localBackups.newestFirst())
                .singleElement()
                .matches(backup -> backup.root().endsWith("00000002-timed"));
        assertThat(open().loaded()).isEqualTo("newest");
    }
}
