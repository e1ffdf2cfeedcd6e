package centerpiece.device;

import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.table.Watcher;
import centerpiece.table.box.BoxSettings;
import centerpiece.table.box.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays the table's feedback on whatever parts are there. The ring has its own thread, as a serial write can stall. */
public final class Hardware implements Watcher, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Hardware.class);

    private final Path root;
    private final LongSupplier clock;
    private final Supplier<BoxSettings> settings;
    private final Header header;
    private final FeedbackPlayer player;
    private final RingShow ring;
    private final StepThread headerPacer;
    private final StepThread ringPacer;
    /** Only the hand-over between threads: the performer takes all of it at once, and drops what is outranked. */
    private final Queue<Feedback> handed = new ArrayBlockingQueue<>(16);

    private boolean introduced;

    /** {@code root} is the folder that holds sys and dev. */
    public Hardware(Path root, LongSupplier clock, Supplier<BoxSettings> settings, Consumer<Event> announce) {
        this.root = root;
        this.clock = clock;
        this.settings = settings;
        header = new Header(root, () -> settings.get().feel(), announce);
        player = new FeedbackPlayer(header);
        ring = new RingShow(root);
        headerPacer = new StepThread("feedback", clock, this::perform, header::close);
        ringPacer = new StepThread(
                "ring", clock, () -> ring.advance(settings.get().ring(), clock.getAsLong()), ring::close);
    }

    public void start() {
        headerPacer.start();
        ringPacer.start();
    }

    public List<Part> parts() {
        return Copies.plus(header.parts(), ring.part());
    }

    public List<String> serialPorts() throws IOException {
        return RingPort.names(root);
    }

    @Override
    public void play(Feedback feedback) {
        if (handed.offer(feedback)) {
            headerPacer.wake();
        }
        if (feedback.light() != null) {
            ring.show(feedback.light(), clock.getAsLong());
            ringPacer.wake();
        }
    }

    private long perform() {
        long now = clock.getAsLong();
        for (Feedback feedback = handed.poll(); feedback != null; feedback = handed.poll()) {
            player.play(feedback, settings.get().feel(), now);
        }
        long next = player.advance(now);
        if (next != Long.MAX_VALUE) {
            // Opening a part takes a while, and a running motor must be stopped on time.
            return next;
        }
        header.lookAfter(now);
        if (!introduced && header.parts().stream().allMatch(part -> part.condition() == Part.Condition.ABSENT)) {
            LOG.info("No buzzer or motor was found. Playing on without them.");
        }
        introduced = true;
        return now + OptionalPart.RETRY_MS;
    }

    @Override
    public void close() {
        headerPacer.close();
        ringPacer.close();
    }
}
