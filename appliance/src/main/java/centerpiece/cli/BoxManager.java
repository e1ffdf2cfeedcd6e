package centerpiece.cli;

import centerpiece.formats.SettingsFile;
import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.host.Addresses;
import centerpiece.host.LocalName;
import centerpiece.host.Network;
import centerpiece.host.Programs;
import centerpiece.host.Sensors;
import centerpiece.host.checkup.Diagnosis;
import centerpiece.host.update.Updater;
import centerpiece.store.Disk;
import centerpiece.table.Loop;
import centerpiece.table.Watcher;
import centerpiece.table.World;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.BoxSettings;
import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.Wifi;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.web.Json;
import centerpiece.web.box.AuthRoutes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/** What only the box itself does: its Wi-Fi, name, backlight, kiosk and power, each as the settings say. */
final class BoxManager implements Watcher, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BoxManager.class);
    private static final String SETTINGS_FILE = "centerpiece.txt";

    private final Loop loop;
    private final Setup setup;
    private final Programs programs;
    private final Sensors sensors;
    private final Network network;
    private final LocalName localName = new LocalName();
    // Joining a network can take most of a minute, and the watchdog must not wait for that.
    private final BackgroundTasks networkChores = new BackgroundTasks();
    private final BackgroundTasks background = new BackgroundTasks();
    private @Nullable Box seen;
    private String toldKiosk = "";

    BoxManager(Loop loop, Setup setup, Programs programs, Sensors sensors) throws IOException {
        this.loop = loop;
        this.setup = setup;
        this.programs = programs;
        this.sensors = sensors;
        this.network = new Network(programs, setup.machine(), loop::now);
    }

    NetworkStatus network() {
        return network.status();
    }

    void noteVisit(String address) {
        network.noteVisit(address);
    }

    void start(AuthRoutes door) {
        background.every(Duration.ofSeconds(10), this::feedWatchdog);
        // An update's trial runs on a copy of the data, where the file would be used up for nothing.
        if (!Updater.isTrial(setup.data())) {
            networkChores.soon(() -> applySettingsFile(door));
        }
        networkChores.every(Duration.ofSeconds(4), this::lookAfterNetwork);
        loop.submit(table -> table.watch(this));
    }

    @Override
    public void changed(World world) {
        Box box = world.state(Box.class);
        Box before = seen;
        seen = box;
        BoxSettings settings = box.settings();
        if (before == null
                || !before.settings().equals(settings)
                || before.status().vitals().untouchable()
                        != box.status().vitals().untouchable()) {
            background.soon(() -> applyToKiosk(settings));
        }
        if (before != null && before.settings().firmwareFellBack() == null && settings.firmwareFellBack() != null) {
            tell(Diagnosis.FELL_BACK);
        }
        if (box.power() != Box.Power.ON && (before == null || before.power() != box.power())) {
            background.soon(() -> switchPower(box.power()));
        }
    }

    /** Through the loop, so that systemd restarts a daemon whose loop is stuck. */
    private void feedWatchdog() {
        loop.submit(table -> background.soon(() -> programs.run("systemd-notify", "--ready", "WATCHDOG=1")));
    }

    private void lookAfterNetwork() throws IOException {
        Box box = loop.world().state(Box.class);
        network.reconcile(box.settings().wifi(), box.homeAttempt(), box.screenCode() != null);
        // A trial listens on loopback, and that address would send the DM's page to the DM's own laptop.
        if (!Updater.isTrial(setup.data())) {
            localName.pointAt(Addresses.forPhones(setup.addresses().getFirst().getAddress()));
        }
    }

    /** The file is what the package's scripts know of the settings. */
    private void applyToKiosk(BoxSettings settings) throws IOException {
        String text = Json.MAPPER
                .<ObjectNode>valueToTree(settings.display())
                .put(
                        "buzzerVolume",
                        settings.feel().quiet() ? 0 : settings.feel().volume())
                .put("untouchable", sensors.isUntouchable())
                .toString();
        if (!text.equals(toldKiosk)) {
            Disk.write(setup.data().kioskSettings(), text, "rw-r-----");
            toldKiosk = text;
            sensors.setBrightness(settings.display().brightness());
        }
    }

    private void switchPower(Box.Power power) {
        try {
            programs.run("systemctl", "--no-ask-password", power == Box.Power.RESTARTING ? "reboot" : "poweroff");
        } catch (IOException e) {
            loop.report(new BoxCommand.ReportStillOn());
            tell("The box could not do that ({0}). Pulling the plug is safe.", String.valueOf(e.getMessage()));
        }
    }

    /** Blanked only once it is saved, so that a power cut in between applies it again and loses nothing. */
    private void applySettingsFile(AuthRoutes door) {
        Path file = setup.machine().resolve("boot/firmware").resolve(SETTINGS_FILE);
        try {
            Wifi wifi = loop.world().state(Box.class).settings().wifi();
            var wanted = Files.exists(file)
                    ? SettingsFile.read(Files.readAllBytes(file), wifi, new SecureRandom())
                    : Optional.<SettingsFile>empty();
            if (wanted.isPresent()) {
                loop.perform(Actor.DAEMON, new BoxCommand.ApplyWifi(wanted.get().wifi()));
                if (wanted.get().resetsPin()) {
                    door.resetDm();
                }
                programs.asRoot("blank-settings-file");
            }
        } catch (Refusal refusal) {
            tell("{0} on the card was not applied. {1}", SETTINGS_FILE, refusal.words());
        } catch (IOException e) {
            tell("{0} on the card could not be read or blanked ({1}).", SETTINGS_FILE, String.valueOf(e.getMessage()));
        }
    }

    private void tell(@Wording String id, Object... args) {
        Words notice = Words.of(id, args);
        LOG.warn("{}", notice.english());
        loop.report(new LobbyCommand.ReportNotice(notice));
    }

    @Override
    public void close() {
        networkChores.close();
        background.close();
        localName.close();
    }
}
