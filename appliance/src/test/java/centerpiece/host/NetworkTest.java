package centerpiece.host;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.NetworkStatus.Radio;
import centerpiece.table.box.Wifi;
import centerpiece.testing.Sysfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in for nmcli. The virtual box runs the same code against the real one. */
class NetworkTest implements Programs {
    private static final Wifi HOTSPOT =
            new Wifi("GB", new Wifi.Hotspot("Box; $(id)", "pass word", 6, true), false, "", "");
    private static final Wifi HOME = HOTSPOT.joining("Home", "home-secret");

    @TempDir
    Path root;

    private final List<List<String>> ran = new ArrayList<>();
    private List<String> added;
    private String active = ":";
    private String cable = "unavailable";
    private boolean homeInReach;
    private boolean untouchable;
    private String profiles = "";
    private String stations = "Station aa (on wlan0)\n\tsignal: -40\nStation bb (on wlan0)";
    private Predicate<List<String>> fails = command -> false;
    private long now;

    @Override
    public String run(List<String> command) throws IOException {
        ran.add(command);
        if (fails.test(command)) {
            throw new IOException("it failed");
        } else if (command.contains("TYPE,NAME")) {
            return profiles;
        } else if (command.contains("add")) {
            added = command;
        } else if (command.contains("up")) {
            active = ":";
            if (property("con-name").equals("centerpiece-home") && !homeInReach) {
                throw new IOException("nmcli: The Wi-Fi network could not be found");
            }
            active = property("connection.uuid") + ":" + property("con-name");
        } else if (command.getLast().equals("device")) {
            return "eth0:ethernet:" + cable + "::\nwlan0:wifi:connected:" + active;
        }
        return command.contains("station") ? stations : "";
    }

    private Network network() throws IOException {
        return new Network(this, root, () -> now);
    }

    private void haveMinimalFirmware() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("etc/alternatives")).resolve("cyfmac43455-sdio.bin"),
                Path.of("/lib/cyfmac43455-sdio-minimal.bin"));
    }

    private List<String> tasks() {
        return ran.stream()
                .map(List::getLast)
                .filter(unit -> unit.matches("centerpiece-admin@(firmware|reload|country).*"))
                .map(unit -> unit.split("[@.]", 3)[1])
                .toList();
    }

    private NetworkStatus tryTimes(Network network, int times) {
        for (int i = 0; i < times; i++) {
            now += Firmware.TRY_MS;
            network.reconcile(HOTSPOT, 0, false);
        }
        return network.status();
    }

    private String property(String name) {
        return added.get(added.indexOf(name) + 1);
    }

    private long count(String word) {
        return ran.stream().filter(command -> command.contains(word)).count();
    }

    private NetworkStatus settle(Network network, Wifi wifi, int attempt) {
        network.reconcile(wifi, attempt, untouchable);
        network.reconcile(wifi, attempt, untouchable);
        return network.status();
    }

    @Test
    void nothingIsTouchedBeforeThereIsACountry() throws IOException {
        assertThat(settle(network(), new Wifi(null, HOTSPOT.hotspot(), false, "", ""), 0)
                        .radio())
                .isEqualTo(Radio.OFF);
        assertThat(ran).isEmpty();
    }

    @Test
    void theHotspotStartsOnceAndARestartedDaemonLeavesItUp() throws IOException {
        haveMinimalFirmware();
        settle(network(), HOTSPOT, 0);
        assertThat(settle(network(), HOTSPOT, 0))
                .isEqualTo(new NetworkStatus(Radio.HOTSPOT, false, 2, 19, null, 0, false));
        assertThat(count("up")).isOne();
        assertThat(List.of(property("wifi.ssid"), property("wifi-sec.psk"))).containsExactly("Box; $(id)", "pass word");
        assertThat(count("centerpiece-admin@dns-offline.service")).isOne();
    }

    @Test
    void aCableDropsTheWildcardDns() throws IOException {
        var network = network();
        settle(network, HOTSPOT, 0);
        cable = "connected";
        assertThat(settle(network, HOTSPOT, 0).sharesInternet()).isTrue();
        assertThat(count("centerpiece-admin@dns-online.service")).isOne();
        assertThat(count("up")).isEqualTo(2);
    }

    @Test
    void aHomeNetworkOutOfReachIsTriedOnceForEachRequest() throws IOException {
        var network = network();
        settle(network, HOTSPOT, 0);
        assertThat(settle(network, HOME, 1).problem()).isEqualTo("Home could not be reached, so the hotspot is on.");
        assertThat(active).endsWith(Profile.HOTSPOT);
        homeInReach = true;
        assertThat(settle(network, HOME, 1).radio()).isEqualTo(Radio.HOTSPOT);
        assertThat(settle(network(), HOME, 0).radio()).isEqualTo(Radio.HOTSPOT);
        assertThat(settle(network, HOME, 2).radio()).isEqualTo(Radio.HOME);

        homeInReach = false;
        active = ":";
        assertThat(settle(network, HOME, 2).radio()).isEqualTo(Radio.HOTSPOT);
    }

    @Test
    void aHotspotThatKeepsFailingGetsTheStandardFirmware() throws IOException {
        haveMinimalFirmware();
        fails = command -> command.contains("up") && !tasks().contains("reload-wifi");
        Network network = network();
        for (int quickly = 0; quickly < 5; quickly++) {
            settle(network, HOTSPOT, 0);
        }
        assertThat(tryTimes(network, 1).problem()).doesNotContain("firmware");
        assertThat(tryTimes(network, 1).problem()).endsWith("The box is trying the standard firmware.");
        assertThat(network.status().firmwareFellBack()).isFalse();
        assertThat(tryTimes(network, 2)).isEqualTo(new NetworkStatus(Radio.HOTSPOT, false, 2, 8, null, 0, true));
        assertThat(tasks())
                .containsExactly("firmware-minimal", "country-GB", "firmware-standard", "reload-wifi", "country-GB");
    }

    @Test
    void aHotspotThatStartsAndStopsAtOnceHasFailedOnEitherFirmware() throws IOException {
        haveMinimalFirmware();
        Network network = network();
        List<String> problems = new ArrayList<>();
        for (int start = 0; start < 6; start++) {
            tryTimes(network, 1);
            active = ":";
            NetworkStatus status = tryTimes(network, 1);
            assertThat(status.firmwareFellBack()).isFalse();
            problems.add(status.problem());
        }
        String stopped = "The hotspot stopped as soon as it had started.";
        String trying = stopped + " The box is trying the standard firmware.";
        assertThat(problems)
                .containsExactly(
                        stopped, stopped, trying, trying, trying, stopped + " The standard firmware did not help.");
    }

    @Test
    void aHotspotThatHasRunIsStartedAgainWithNoBlameOnTheFirmware() throws IOException {
        haveMinimalFirmware();
        Network network = network();
        for (int start = 0; start < 6; start++) {
            assertThat(tryTimes(network, 2).radio()).isEqualTo(Radio.HOTSPOT);
            active = ":";
        }
        assertThat(tasks()).doesNotContain("reload-wifi");
    }

    @Test
    void anOwnerWhoGoesBackToTheMinimalFirmwareIsNotOverruled() throws IOException {
        haveMinimalFirmware();
        fails = command -> command.contains("up") && !tasks().contains("reload-wifi");
        Network network = network();
        tryTimes(network, 5);
        var standard = new Wifi("GB", new Wifi.Hotspot("Box", "pass word", 6, false), false, "", "");
        assertThat(settle(network, standard, 0).firmwareFellBack()).isTrue();
        assertThat(settle(network, HOTSPOT, 0).firmwareFellBack()).isFalse();
    }

    @Test
    void theMinimalFirmwareComesBackForGoodIfTheOtherIsNoBetter() throws IOException {
        haveMinimalFirmware();
        fails = command -> command.contains("up");
        Network network = network();
        assertThat(tryTimes(network, 20).problem()).endsWith("The standard firmware did not help.");
        assertThat(tasks()).filteredOn("reload-wifi"::equals).hasSize(2);
        assertThat(tasks()).endsWith("firmware-minimal", "reload-wifi", "country-GB");
        fails = command -> false;
        assertThat(tryTimes(network, 1)).isEqualTo(new NetworkStatus(Radio.HOTSPOT, false, 2, 19, null, 0, false));
    }

    @Test
    void aDriverThatCannotBeLoadedAgainLeavesTheTryToARestart() throws IOException {
        haveMinimalFirmware();
        fails = command -> command.contains("up") || command.getLast().contains("reload-wifi");
        NetworkStatus status = tryTimes(network(), 9);
        assertThat(status.problem()).endsWith("Restart the box to try the standard firmware.");
        assertThat(status.firmwareFellBack()).isTrue();
    }

    @Test
    void aBoardWithOneFirmwareIsNotToldOfAnother() throws IOException {
        fails = command -> command.contains("up");
        assertThat(tryTimes(network(), 9).problem()).doesNotContain("firmware");
        assertThat(tasks()).doesNotContain("reload-wifi");
    }

    @Test
    void withNoTouchScreenTheHotspotComesBeforeTheCountryAndOutlastsItsChoice() throws IOException {
        untouchable = true;
        Network network = network();
        assertThat(settle(network, new Wifi(null, HOTSPOT.hotspot(), false, "", ""), 0)
                        .radio())
                .isEqualTo(Radio.HOTSPOT);
        settle(network, HOTSPOT, 0);
        assertThat(tasks()).containsExactly("firmware-minimal", "country-00", "country-GB");
        assertThat(count("up")).isOne();
    }

    @Test
    void thatHotspotKeepsOffFiveGigahertzAndOffAnOwnersWifiAndGoesWhenAPanelComes() throws IOException {
        var unset = new Wifi(null, new Wifi.Hotspot("Box", "pass word", 36, true), false, "", "");
        untouchable = true;
        profiles = "loopback:lo\n802-11-wireless:preconfigured";
        Network network = network();
        assertThat(settle(network, unset, 0).radio()).isEqualTo(Radio.OFF);
        assertThat(tasks()).isEmpty();
        profiles = "802-11-wireless:centerpiece-hotspot";
        settle(network, unset, 0);
        assertThat(property("wifi.channel")).isEqualTo("11");
        untouchable = false;
        assertThat(settle(network, unset, 0).radio()).isEqualTo(Radio.OFF);
        assertThat(ran.getLast()).containsExactly("nmcli", "connection", "delete", "id", Profile.HOTSPOT);
    }

    @Test
    void aDeviceThatOpensNoPageForTwentySecondsIsAStrayUntilItDoesOrLeaves() throws IOException {
        new Sysfs(root).write("proc/net/arp", """
                IP address       HW type     Flags       HW address            Mask     Device
                10.42.0.7        0x1         0x2         cc                    *        wlan0
                10.42.0.8        0x1         0x2         dd                    *        wlan0""");
        Network network = network();
        settle(network, HOTSPOT, 0);
        now = 60_000;
        stations += "\nStation cc (on wlan0)\nStation dd (on wlan0)";
        settle(network, HOTSPOT, 0);
        now += Arrivals.PATIENCE_MS - 1;
        assertThat(settle(network, HOTSPOT, 0).strays()).isZero();
        now++;
        assertThat(settle(network, HOTSPOT, 0).strays()).isEqualTo(2);
        network.noteVisit("10.42.0.7");
        assertThat(settle(network, HOTSPOT, 0).strays()).isOne();
        stations = "";
        assertThat(settle(network, HOTSPOT, 0).strays()).isZero();
        stations = "Station cc (on wlan0)";
        settle(network, HOTSPOT, 0);
        now += 60_000;
        assertThat(settle(network, HOTSPOT, 0).strays())
                .as("one that slept, and came back")
                .isZero();
    }
}
