package centerpiece.device;

import centerpiece.game.Event;
import centerpiece.store.Disk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rotary knob and its push switch. The kernel decodes both, and names each input device after its pin in hex. */
final class Knob implements AutoCloseable {
    static final List<String> DEVICES =
            List.of("rotary@%x".formatted(Pins.KNOB_A), "button@%x".formatted(Pins.KNOB_SWITCH));

    // A 64-bit kernel's input_event: 16 bytes of time, then type, code and value.
    private static final int EVENT_BYTES = 24;
    private static final int EV_KEY = 1;
    private static final int EV_REL = 2;

    private final List<FileChannel> inputs = new ArrayList<>();
    private volatile @Nullable IOException failure;

    static Optional<Knob> open(Path root, Consumer<Event> announce) throws IOException {
        var knob = new Knob();
        try {
            for (Path input : Disk.list(root.resolve("sys/class/input"))) {
                String node = String.valueOf(input.getFileName());
                if (node.startsWith("event")
                        && DEVICES.contains(
                                Files.readString(input.resolve("device/name")).strip())) {
                    knob.inputs.add(FileChannel.open(root.resolve("dev/input").resolve(node)));
                }
            }
        } catch (IOException e) {
            knob.close();
            throw e;
        }
        for (FileChannel input : knob.inputs) {
            Thread.ofPlatform().name("knob").daemon().start(() -> knob.follow(input, announce));
        }
        return knob.inputs.isEmpty() ? Optional.empty() : Optional.of(knob);
    }

    void requireWorking() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    private void follow(FileChannel input, Consumer<Event> announce) {
        ByteBuffer event = ByteBuffer.allocate(EVENT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try {
            while (input.read(event) >= 0) {
                if (event.hasRemaining()) {
                    continue;
                }
                int type = event.getShort(16);
                int value = event.getInt(20);
                if (type == EV_REL && value != 0) {
                    announce.accept(new Event.KnobTurned(value));
                } else if (type == EV_KEY && value == 1) {
                    announce.accept(new Event.KnobPressed());
                }
                event.clear();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() throws IOException {
        for (FileChannel input : inputs) {
            input.close();
        }
    }
}
