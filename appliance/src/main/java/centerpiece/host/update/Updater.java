package centerpiece.host.update;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.LocalBackups;
import centerpiece.table.box.UpdateStatus;
import centerpiece.table.box.UpdateStatus.Offer;
import centerpiece.table.box.UpdateStatus.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The daemon's half of an update. It meets systemd/scripts/apply-update only in the files that the script lists. */
public final class Updater {
    public static final long MAX_BYTES = 300L << 20;

    private final DataFolder data;
    private final LocalBackups localBackups;
    private final Version running;
    private final Path packagedJar;
    private final Path keys;
    private final boolean signedOnly;
    private final Path folder;
    /** In the spool, so that a restart forgets an offer that nobody confirmed. */
    private final Path offered;

    private volatile UpdateStatus status;

    public Updater(DataFolder data, LocalBackups localBackups, Path machine, Version running) throws IOException {
        this.data = data;
        this.localBackups = localBackups;
        this.running = running;
        this.packagedJar = machine.resolve("usr/share/centerpiece/centerpiece.jar");
        this.keys = machine.resolve("usr/share/centerpiece/keys");
        this.signedOnly = !KeyFiles.in(keys).isEmpty();
        this.folder = data.root().resolve("update");
        this.offered = data.spool().resolve("offered.jar");
        Stage stage = isTrial(data) ? Stage.ON_TRIAL : Stage.IDLE;
        this.status = new UpdateStatus(running.toString(), stage, null, takeOutcome(), signedOnly);
    }

    public static boolean isTrial(DataFolder data) {
        return Files.exists(data.root().resolve("on-trial"));
    }

    public UpdateStatus status() {
        return status;
    }

    /** Takes the file over if it is fit to install, in place of any earlier offer. */
    public Offer offer(Path upload) throws IOException {
        if (signedOnly) {
            Signing.require(upload, KeyFiles.publicKeys(keys));
        }
        Release release = Release.checked(upload);
        if (!release.version().isAfter(running)) {
            throw release.version().equals(running)
                    ? Refusal.invalid("The box has version {0} already.", running)
                    : Refusal.invalid(
                            "That is version {0}, which is older than the box's {1}.", release.version(), running);
        }
        Version packaged = Release.of(packagedJar).version();
        if (release.oldestPackage().isAfter(packaged)) {
            throw Refusal.invalid(
                    "Version {0} needs the system package {1} or newer, and this box has {2}. Back up, write the new image to the card, and restore. Or install the new .deb.",
                    release.version(), release.oldestPackage(), packaged);
        }
        var offer = new Offer(UUID.randomUUID().toString(), release.version().toString());
        synchronized (this) {
            requireNotInstalling();
            Files.move(upload, offered, StandardCopyOption.ATOMIC_MOVE);
            set(Stage.OFFERED, offer);
        }
        return offer;
    }

    public synchronized void cancel() throws IOException {
        requireNotInstalling();
        Files.deleteIfExists(offered);
        set(Stage.IDLE, null);
    }

    /** Backs up, and leaves the release for the next start. False if an earlier touch has done so already. */
    public synchronized boolean confirm(String id) throws IOException {
        Offer offer = status.offer();
        if (offer == null || !offer.id().equals(id)) {
            throw Refusal.notNow("That update was withdrawn or replaced.");
        }
        if (status.stage() == Stage.INSTALLING) {
            return false;
        }
        localBackups.take(LocalBackups.Reason.UPDATE);
        Files.createDirectories(folder);
        Disk.sync(data.root());
        Disk.publish(offered, folder.resolve(offer.version() + ".confirmed"));
        set(Stage.INSTALLING, offer);
        return true;
    }

    /** A trial is passed when the new version's own page is up on the panel: without one, no later update could be confirmed. */
    public void panelIsUp() throws IOException {
        if (status.stage() == Stage.ON_TRIAL) {
            Files.writeString(data.root().resolve("healthy"), "");
        }
    }

    private void requireNotInstalling() {
        if (status.stage() == Stage.INSTALLING || status.stage() == Stage.ON_TRIAL) {
            throw Refusal.notNow("An update is being installed.");
        }
    }

    private void set(Stage stage, @Nullable Offer offer) {
        status = new UpdateStatus(running.toString(), stage, offer, null, signedOnly);
    }

    private @Nullable String takeOutcome() throws IOException {
        Path file = folder.resolve("outcome");
        if (!Files.exists(file)) {
            return null;
        }
        // A power cut can leave the file empty, and the daemon must start all the same.
        String[] words = new String(Files.readAllBytes(file), UTF_8).strip().split(" ", 2);
        Files.delete(file);
        if (words[0].equals(running.toString())) {
            return "The box is updated to version " + running + ".";
        }
        String cause = switch (words[words.length - 1]) {
            case "stopped" -> "Version " + words[0] + " did not start.";
            case "late" -> "Version " + words[0] + " did not come up on the panel in time.";
            case "unreadable" -> "Version " + words[0] + " could not read the saved games.";
            case "no-room" -> "There was no room on the card to try version " + words[0] + ".";
            default -> "The update was interrupted.";
        };
        return cause + " The box is back on version " + running + ", with everything as it was.";
    }
}
