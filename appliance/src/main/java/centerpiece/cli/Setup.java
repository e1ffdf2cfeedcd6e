package centerpiece.cli;

import centerpiece.host.Programs;
import centerpiece.store.DataFolder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a daemon is started.
 *
 * @param names host names to answer to, besides the usual ones
 * @param machine the folder that holds sys, dev, etc and boot
 * @param box the programs to look after the network and the power with, or null on a computer that is not the box
 */
public record Setup(
        DataFolder data,
        List<InetSocketAddress> addresses,
        List<String> names,
        Path machine,
        @Nullable Programs box) {
    /** On a free loopback port, and with no hardware unless the data folder holds a stand-in for it. */
    public static Setup unseen(DataFolder data) {
        return new Setup(
                data,
                List.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)),
                List.of(),
                data.root(),
                null);
    }
}
