package centerpiece.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.cli.Remote;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Real clients of one server, and how long a change takes to reach the last of them. */
final class Crowd implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;

    interface Act {
        void run() throws IOException;
    }

    /** The most bytes that one client was sent, and the most that a phone was. */
    record Spread(double ms, int bytes, int phoneBytes) {}

    private static final class Round {
        final CountDownLatch waiting;
        final AtomicLong lastAt = new AtomicLong(Long.MIN_VALUE);
        final AtomicInteger mostBytes = new AtomicInteger();
        final AtomicInteger phoneBytes = new AtomicInteger();

        Round(int clients) {
            waiting = new CountDownLatch(clients);
        }
    }

    private final URI base;
    private final List<Remote> clients = new ArrayList<>();
    private volatile Round round = new Round(0);

    Crowd(URI base) {
        this.base = base;
    }

    Remote join(String screen, @Nullable String key) throws IOException {
        Remote client = Remote.open(base, screen, key);
        client.listen(text -> {
            if (text.startsWith("{\"type\":\"patch\"")) {
                Round current = round;
                current.lastAt.accumulateAndGet(System.nanoTime(), Math::max);
                int bytes = text.getBytes(UTF_8).length;
                current.mostBytes.accumulateAndGet(bytes, Math::max);
                current.phoneBytes.accumulateAndGet(screen.equals("player") ? bytes : 0, Math::max);
                current.waiting.countDown();
            }
        });
        clients.add(client);
        return client;
    }

    /** Adds guests. */
    void growTo(int size) throws IOException {
        while (clients.size() < size) {
            join("player", null);
        }
    }

    void shrinkTo(int size) {
        while (clients.size() > size) {
            Remote leaving = clients.removeLast();
            leaving.listen(text -> {});
            leaving.close();
        }
    }

    List<Remote> clients() {
        return clients;
    }

    /** Waits until every client has been told of all that went before. */
    void settle() throws IOException {
        for (Remote client : clients) {
            client.sync();
        }
    }

    /** The act must send every client one patch. */
    Spread spread(Act act) throws IOException {
        var mine = new Round(clients.size());
        round = mine;
        long began = System.nanoTime();
        act.run();
        try {
            if (!mine.waiting.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("A change did not reach every client.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
        return new Spread((mine.lastAt.get() - began) / 1e6, mine.mostBytes.get(), mine.phoneBytes.get());
    }

    @Override
    public void close() {
        clients.forEach(Remote::close);
    }
}
