package centerpiece.web;

import io.javalin.http.sse.SseClient;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** The way out to a screen as server-sent events. Writing those blocks, so each stream has a virtual thread. */
final class EventPipe implements Pipe {
    private static final int LAST_WORDS_SECONDS = 5;

    private final SseClient client;
    private final EndPoint connection;
    private final Backlog backlog = new Backlog();
    private final BlockingQueue<Runnable> writes = new LinkedBlockingQueue<>();

    EventPipe(SseClient client) {
        this.client = client;
        connection = ServletContextRequest.getServletContextRequest(client.ctx().req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    /** Tells the page its pass, and then writes until the stream ends. */
    void start(String pass) {
        Thread.startVirtualThread(() -> {
            try {
                client.sendEvent("pass", pass);
                while (!client.terminated()) {
                    writes.take().run();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                client.close();
            }
        });
    }

    @Override
    public void send(String text) {
        Runnable sent = backlog.add(text);
        if (sent == null) {
            cutOff();
            return;
        }
        writes.add(() -> {
            if (!client.terminated()) {
                client.sendEvent("message", text);
            }
            sent.run();
        });
    }

    /** What waits is written first, since it may say why the stream ends. A screen that does not read it is cut off. */
    @Override
    public void close() {
        writes.add(client::close);
        CompletableFuture.delayedExecutor(LAST_WORDS_SECONDS, TimeUnit.SECONDS).execute(this::cutOff);
    }

    private void cutOff() {
        if (!client.terminated()) {
            connection.close();
            writes.add(client::close);
        }
    }

    InetAddress remoteAddress() {
        return ((InetSocketAddress) connection.getRemoteSocketAddress()).getAddress();
    }
}
