package centerpiece.host;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;

/** How others reach this machine. Nothing here asks a name server, which would hang with no network. */
public final class Addresses {
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vmnet|tun|tap|utun|tailscale|wg).*");

    private Addresses() {}

    /** The address that a phone most likely shares a network with: Wi-Fi first, tunnels and bridges last. */
    public static String forPhones(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return inUrl(bound);
        }
        try {
            return NetworkInterface.networkInterfaces()
                    .filter(Addresses::isUp)
                    .sorted(Comparator.comparing((NetworkInterface link) ->
                                    VIRTUAL.matcher(link.getName()).matches())
                            .thenComparing(link -> !link.getName().startsWith("wl")))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst()
                    .orElse("localhost");
        } catch (SocketException noNetwork) {
            return "localhost";
        }
    }

    public static String inUrl(InetAddress address) {
        return address instanceof Inet4Address ? address.getHostAddress() : "[" + address.getHostAddress() + "]";
    }

    public static String hostName() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException notLinux) {
            // A Mac's name ends in .local, which is answered anyway.
            return "localhost";
        }
    }

    private static boolean isUp(NetworkInterface link) {
        try {
            return link.isUp() && !link.isLoopback();
        } catch (SocketException gone) {
            return false;
        }
    }
}
