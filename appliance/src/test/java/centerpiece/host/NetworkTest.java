package centerpiece.host;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.NetworkStatus.Radio;
import centerpiece.table.box.Wifi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    @Override
    public String run(List<String> command) throws IOException {
        ran.add(command);
        if (command.contains("add")) {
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
        return command.contains("station") ? "Station aa\n\tsignal: -40\nStation bb" : "";
    }

    private String property(String name) {
        return added.get(added.indexOf(name) + 1);
    }

    private long count(String word) {
        return ran.stream().filter(command -> command.contains(word)).count();
    }

    private NetworkStatus settle(Network network, Wifi wifi, int attempt) {
        network.reconcile(wifi, attempt);
        network.reconcile(wifi, attempt);
        return network.status();
    }

    @Test
    void nothingIsTouchedBeforeThereIsACountry() throws IOException {
        assertThat(settle(new Network(this, root), new Wifi(null, HOTSPOT.hotspot(), false, "", ""), 0)
                        .radio())
                .isEqualTo(Radio.OFF);
        assertThat(ran).isEmpty();
    }

    @Test
    void theHotspotStartsOnceAndARestartedDaemonLeavesItUp() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("etc/alternatives")).resolve("cyfmac43455-sdio.bin"),
                Path.of("/lib/cyfmac43455-sdio-minimal.bin"));
        settle(new Network(this, root), HOTSPOT, 0);
        assertThat(settle(new Network(this, root), HOTSPOT, 0))
                .isEqualTo(new NetworkStatus(Radio.HOTSPOT, false, 2, 19, null));
        assertThat(count("up")).isOne();
        assertThat(List.of(property("wifi.ssid"), property("wifi-sec.psk"))).containsExactly("Box; $(id)", "pass word");
        assertThat(count("centerpiece-admin@dns-offline.service")).isOne();
    }

    @Test
    void aCableDropsTheWildcardDns() throws IOException {
        var network = new Network(this, root);
        settle(network, HOTSPOT, 0);
        cable = "connected";
        assertThat(settle(network, HOTSPOT, 0).sharesInternet()).isTrue();
        assertThat(count("centerpiece-admin@dns-online.service")).isOne();
        assertThat(count("up")).isEqualTo(2);
    }

    @Test
    void aHomeNetworkOutOfReachIsTriedOnceForEachRequest() throws IOException {
        var network = new Network(this, root);
        settle(network, HOTSPOT, 0);
        assertThat(settle(network, HOME, 1).problem()).isEqualTo("Home could not be reached, so the hotspot is on.");
        assertThat(active).endsWith(Profile.HOTSPOT);
        homeInReach = true;
        assertThat(settle(network, HOME, 1).radio()).isEqualTo(Radio.HOTSPOT);
        assertThat(settle(new Network(this, root), HOME, 0).radio()).isEqualTo(Radio.HOTSPOT);
        assertThat(settle(network, HOME, 2).radio()).isEqualTo(Radio.HOME);

        homeInReach = false;
        active = ":";
        assertThat(settle(network, HOME, 2).radio()).isEqualTo(Radio.HOTSPOT);
    }
}
