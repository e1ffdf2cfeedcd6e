package centerpiece.device;

import centerpiece.store.Disk;
import com.fazecast.jSerialComm.SerialPort;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The serial port of a WLED or Arduino board. */
final class RingPort implements AutoCloseable {
    static final int BAUD = 115_200;
    private static final String FOLDER = "dev/serial/by-id";

    private final SerialPort port;

    private RingPort(SerialPort port) {
        this.port = port;
    }

    /** Names that stay the same whichever USB socket the board is in. */
    static List<String> names(Path root) throws IOException {
        return Disk.list(root.resolve(FOLDER)).stream()
                .map(link -> String.valueOf(link.getFileName()))
                .toList();
    }

    static RingPort open(Path root, String name) throws IOException {
        if (!names(root).contains(name)) {
            throw new IOException("Its board is unplugged.");
        }
        SerialPort port = SerialPort.getCommPort(
                root.resolve(FOLDER).resolve(name).toRealPath().toString());
        port.setBaudRate(BAUD);
        port.setComPortTimeouts(SerialPort.TIMEOUT_WRITE_BLOCKING, 0, 1000);
        if (!port.openPort()) {
            throw new IOException("Its port would not open.");
        }
        return new RingPort(port);
    }

    /** Whole frames only: WLED reads a stray byte as a command. */
    void send(byte[] frame) throws IOException {
        if (port.writeBytes(frame, frame.length) != frame.length) {
            throw new IOException("Its board stopped taking frames.");
        }
    }

    @Override
    public void close() {
        port.closePort();
    }
}
