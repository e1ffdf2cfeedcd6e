package centerpiece.host.update;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.LocalBackups;
import centerpiece.table.box.UpdateStatus.Offer;
import centerpiece.table.box.UpdateStatus.Stage;
import centerpiece.testing.Jars;
import centerpiece.testing.Scripts;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The updater together with the package's real script. A line of shell plays the new version. */
@EnabledOnOs(OS.LINUX)
class UpdateTest {
    private static final Version OLD = new Version(1, 9, 0);
    private static final int KILLED = 137;
    private static final String HEALTHY = "touch $CENTERPIECE_DATA/healthy; exec tail -f /dev/null";
    private static final String VANDAL =
            "echo ruined > $CENTERPIECE_DATA/centerpiece.db; unlink $CENTERPIECE_DATA/media/map; ";

    @TempDir
    Path root;

    private DataFolder data;
    private Scripts scripts;
    private Updater updater;
    private byte[] database;

    @BeforeEach
    void makeABox() throws IOException {
        new TestDaemon(root.resolve("data")).close();
        data = new DataFolder(root.resolve("data"));
        Files.writeString(data.media().resolve("map"), "a map");
        database = Files.readAllBytes(data.database());
        Jars.installPackage(root, "1.2.0");
        scripts = new Scripts(root);
        scripts.environment.put("CENTERPIECE_DATA", data.root().toString());
        updater = start(OLD);
    }

    private Updater start(Version version) throws IOException {
        return new Updater(data, new LocalBackups(data), root, version);
    }

    private Offer offer(byte[] file) throws IOException {
        return updater.offer(Files.write(data.spool().resolve("upload"), file));
    }

    private void confirm(String version, String newDaemon) throws IOException {
        updater.confirm(offer(Jars.release(version, "1.0.0")).id());
        scripts.standIn("centerpiece", newDaemon);
    }

    /** The unit's steps, with the result that a start of version 2.0.0 has. False if the script was killed. */
    private boolean startService(String result) throws IOException {
        if (!step("undo") || !step("try")) {
            return false;
        }
        if (result.equals("success") || !updateFolder().contains("2.0.0.jar")) {
            return step("started");
        }
        Files.writeString(data.database(), "half migrated");
        Files.writeString(Path.of(data.database() + "-wal"), "the other half");
        Files.deleteIfExists(data.media().resolve("map"));
        scripts.environment.put("SERVICE_RESULT", result);
        return step("stopped");
    }

    private boolean step(String name) throws IOException {
        int status = scripts.start("apply-update", name).onExit().join().exitValue();
        assertThat(status).as(name).isIn(0, KILLED);
        return status == 0;
    }

    private List<String> updateFolder() throws IOException {
        return Disk.list(data.root().resolve("update")).stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }

    private void assertDataIsAsItWas() {
        assertThat(data.database()).hasBinaryContent(database);
        assertThat(Path.of(data.database() + "-wal")).doesNotExist();
        assertThat(data.media().resolve("map")).hasContent("a map");
    }

    private void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> offer(file)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @Test
    void anUnfitFileIsRefusedWithItsCauseAndLeavesTheOfferBeforeIt() throws IOException {
        byte[] good = Jars.release("1.10.0", "1.2.0");
        Offer offer = offer(good);

        assertRefused(new byte[0], "not a Centerpiece update");
        assertRefused("!<arch>\ndebian-binary".getBytes(UTF_8), "not a Centerpiece update");
        assertRefused(Jars.with("Implementation-Title: Other\nImplementation-Version: 9.0.0\n"), "not a Centerpiece");
        assertRefused(Jars.release("../../9.0.0", "1.0.0"), "not a Centerpiece update");
        assertRefused(Arrays.copyOf(good, good.length - 30), "damaged or cut short");
        assertRefused(Jars.release("1.8.12", "1.0.0"), "older than the box's 1.9.0");
        assertRefused(Jars.release("1.9.0", "1.0.0"), "already");
        assertRefused(
                Jars.release("2.0.0", "1.3.0"), "needs the system package 1.3.0 or newer, and this box has 1.2.0");

        assertThat(updateFolder()).isEmpty();
        updater.confirm(offer.id());
        assertThat(data.root().resolve("update/1.10.0.confirmed")).hasBinaryContent(good);
    }

    @Test
    void aChangedByteInAnyNameOrContentIsNoticed() throws IOException {
        byte[] good = Jars.release("2.0.0", "1.0.0");
        String text = new String(good, ISO_8859_1);
        int name = text.indexOf("Main.class");
        for (int at : List.of(name, text.lastIndexOf("Main.class"), name + 15, text.indexOf("MANIFEST.MF") + 30)) {
            byte[] bad = good.clone();
            bad[at] ^= 1;
            assertThatThrownBy(() -> offer(bad)).as("byte %d", at).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void aTouchInstallsOnlyTheFileThatThePanelShowedAndOnlyOnce() throws IOException {
        Offer replaced = offer(Jars.release("2.0.0", "1.0.0"));
        Offer withdrawn = offer(Jars.release("2.0.0", "1.0.0"));
        assertThatThrownBy(() -> updater.confirm(replaced.id())).hasMessageContaining("replaced");
        updater.cancel();
        assertThatThrownBy(() -> updater.confirm(withdrawn.id())).hasMessageContaining("withdrawn");

        Offer last = offer(Jars.release("2.0.0", "1.0.0"));
        assertThat(updater.confirm(last.id())).isTrue();
        assertThat(updater.confirm(last.id())).isFalse();
        assertThatThrownBy(updater::cancel).hasMessageContaining("being installed");
        assertRefused(Jars.release("3.0.0", "1.0.0"), "being installed");
        assertThat(data.backups()).isDirectoryContaining("glob:**-update");
    }

    @Test
    void aHealthyReleaseTakesThePlaceOfTheUpdateBeforeIt() throws IOException {
        Files.writeString(Files.createDirectory(data.root().resolve("update")).resolve("1.9.0.jar"), "old");
        confirm(
                "1.10.0",
                "[[ $* == *'--bind 127.0.0.1'* && $CENTERPIECE_JAR == */1.10.0.trying ]] && cd $CENTERPIECE_DATA"
                        + " && ls on-trial table.key media/map && cmp centerpiece.db ../../centerpiece.db || exit; "
                        + HEALTHY);
        startService("success");

        assertThat(start(new Version(1, 10, 0)).status().outcome()).isEqualTo("The box is updated to version 1.10.0.");
        assertThat(updateFolder()).containsExactly("1.10.0.jar");
        assertThat(start(new Version(1, 10, 0)).status().outcome()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "exit 1, 120, did not start",
        "exit 0, 120, did not start",
        "exec tail -f /dev/null, 0.5, in time",
        "mkdir $CENTERPIECE_DATA/damaged-1; " + HEALTHY + ", 120, could not read the saved games"
    })
    void anUnhealthyOneLeavesTheJarAndTheDataAsTheyWere(String newDaemon, String seconds, String cause)
            throws IOException {
        Files.writeString(Files.createDirectory(data.root().resolve("update")).resolve("1.9.0.jar"), "old");
        confirm("2.0.0", VANDAL + newDaemon);
        scripts.environment.put("TRIAL_SECONDS", seconds);
        startService("success");

        assertThat(start(OLD).status().outcome()).contains("2.0.0", cause, "back on version 1.9.0");
        assertThat(updateFolder()).containsExactly("1.9.0.jar");
        assertDataIsAsItWas();
    }

    @Test
    void oneThatPassesItsTrialAndFailsItsFirstRealStartIsTakenBackWithItsChanges() throws IOException {
        Files.writeString(Files.createDirectory(data.root().resolve("update")).resolve("1.9.0.jar"), "old");
        confirm("2.0.0", HEALTHY);
        startService("exit-code");
        assertThat(data.database()).hasContent("half migrated");
        startService("success");

        assertThat(start(OLD).status().outcome()).contains("2.0.0 did not start");
        assertThat(updateFolder()).containsExactly("1.9.0.jar");
        assertDataIsAsItWas();
    }

    @Test
    void aCrashAfterItHasStartedTakesNothingBack() throws IOException {
        confirm("2.0.0", HEALTHY);
        startService("success");
        Files.writeString(data.database(), "a night's play");
        scripts.environment.put("SERVICE_RESULT", "signal");
        scripts.run("apply-update", "stopped");
        startService("success");

        assertThat(data.database()).hasContent("a night's play");
        assertThat(updateFolder()).contains("2.0.0.jar");
    }

    /** The script is killed before each call in turn of one of the programs that it changes the card with. */
    @ParameterizedTest
    @CsvSource({
        "rm, success",
        "mv, success",
        "sync, success",
        "cp, success",
        "rm, exit-code",
        "mv, exit-code",
        "ln, exit-code",
        "cp, exit-code"
    })
    void aPowerCutAtAnyStepEndsOnTheOldVersionOrTheNew(String program, String newVersionsStart) throws IOException {
        Path calls = root.resolve("calls");
        int cuts = 0;
        for (boolean cut = true; cut; cuts++) {
            Disk.deleteTree(data.root().resolve("update"));
            Files.writeString(calls, "");
            updater = start(OLD);
            confirm("2.0.0", VANDAL + HEALTHY);
            scripts.standIn(
                    program,
                    "echo >> %s; [[ $(wc -l < %s) != %d ]] || exec kill -KILL $PPID; PATH=${PATH#*:} exec %s \"$@\""
                            .formatted(calls, calls, cuts + 1, program));
            cut = !startsTwice(newVersionsStart);
            Files.delete(root.resolve("programs").resolve(program));
            assertThat(startsTwice(newVersionsStart)).isTrue();

            assertDataIsAsItWas();
            boolean installed = updateFolder().contains("2.0.0.jar");
            assertThat(start(installed ? new Version(2, 0, 0) : OLD).status().outcome())
                    .contains(installed ? "updated to version 2.0.0" : "back on version 1.9.0");
            assertThat(updateFolder()).isEqualTo(installed ? List.of("2.0.0.jar") : List.of());
        }
        assertThat(cuts).isGreaterThan(1);
    }

    @Test
    void onlyADaemonOnTrialReportsItsHealth() throws IOException {
        updater.panelIsUp();
        assertThat(data.root().resolve("healthy")).doesNotExist();

        Files.createFile(data.root().resolve("on-trial"));
        Updater onTrial = start(OLD);
        assertThat(onTrial.status().stage()).isEqualTo(Stage.ON_TRIAL);
        onTrial.panelIsUp();
        assertThat(data.root().resolve("healthy")).exists();
    }

    private boolean startsTwice(String start) throws IOException {
        boolean first = startService(start);
        return first && startService(start);
    }
}
