package centerpiece.web;

import io.javalin.http.sse.SseClient;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** The way out to a screen as server-sent events. Writing those blocks, so each stream has a virtual thread. */
final class EventPipe implements Pipe {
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
            close();
            return;
        }
        writes.add(() -> {
            if (!client.terminated()) {
                client.sendEvent("message", text);
            }
            sent.run();
        });
    }

    @Override
    public void close() {
        if (!backlog.isEmpty()) {
            connection.close();
        }
        writes.add(client::close);
    }

    InetAddress remoteAddress() {
        return ((InetSocketAddress) connection.getRemoteSocketAddress()).getAddress();
    }
}
