package centerpiece.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.table.box.Wifi;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A NetworkManager profile. Its UUID is made from its contents, so that a restarted daemon can see that the right one
 * is up already, and drop no phone.
 */
record Profile(String name, String uuid, List<String> properties) {
    static final String HOTSPOT = "centerpiece-hotspot";

    /** {@code wired} is part of the UUID because the hotspot's DNS reads its settings only when it starts. */
    static Profile hotspot(Wifi.Hotspot hotspot, boolean wired) {
        return of(
                HOTSPOT,
                wired,
                List.of(
                        "wifi.ssid", hotspot.name(),
                        "wifi.mode", "ap",
                        "wifi.band", hotspot.channel() > 14 ? "a" : "bg",
                        "wifi.channel", String.valueOf(hotspot.channel()),
                        // Plain WPA2. With PMF, NetworkManager may add WPA3, and clients then fail to join a Pi.
                        "wifi-sec.key-mgmt", "wpa-psk",
                        "wifi-sec.proto", "rsn",
                        "wifi-sec.pairwise", "ccmp",
                        "wifi-sec.group", "ccmp",
                        "wifi-sec.pmf", "1",
                        "wifi-sec.wps-method", "1",
                        "wifi-sec.psk", hotspot.password(),
                        "ipv4.method", "shared",
                        "ipv4.addresses", "10.42.0.1/24",
                        "ipv6.method", "disabled"));
    }

    static Profile home(Wifi wifi) {
        List<String> properties =
                new ArrayList<>(List.of("wifi.ssid", wifi.homeName(), "wifi.hidden", "yes", "ipv4.may-fail", "no"));
        if (!wifi.homePassword().isEmpty()) {
            properties.addAll(List.of("wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.psk", wifi.homePassword()));
        }
        return of("centerpiece-home", false, properties);
    }

    private static Profile of(String name, boolean wired, List<String> properties) {
        byte[] contents = (wired + "\n" + String.join("\n", properties)).getBytes(UTF_8);
        return new Profile(name, UUID.nameUUIDFromBytes(contents).toString(), properties);
    }

    /** In memory only: the daemon holds the settings, and a box without it starts on its owner's own network. */
    List<String> addCommand(String device) {
        return Stream.concat(
                        Stream.of(
                                "nmcli",
                                "connection",
                                "add",
                                "save",
                                "no",
                                "type",
                                "wifi",
                                "ifname",
                                device,
                                "con-name",
                                name,
                                "connection.uuid",
                                uuid,
                                "autoconnect",
                                "no",
                                "wifi.powersave",
                                "2",
                                "wifi.cloned-mac-address",
                                "permanent"),
                        properties.stream())
                .toList();
    }
}
