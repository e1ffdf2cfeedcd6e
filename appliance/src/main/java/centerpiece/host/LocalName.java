package centerpiece.host;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Publishes centerpiece.local beside the machine's own name, which stays as its owner set it. */
public final class LocalName implements AutoCloseable {
    private @Nullable Process publisher;
    private String published = "";

    /** The name lasts as long as the publisher runs. */
    public synchronized void pointAt(String address) throws IOException {
        if (address.equals(published) && publisher != null && publisher.isAlive()) {
            return;
        }
        close();
        published = address;
        if (!address.matches("localhost|127\\..*") && !Addresses.hostName().equals("centerpiece")) {
            publisher = new ProcessBuilder(
                            "avahi-publish", "--address", "--no-reverse", "--no-fail", "centerpiece.local", address)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }
    }

    @Override
    public synchronized void close() {
        if (publisher != null) {
            publisher.destroy();
            publisher = null;
        }
    }
}
