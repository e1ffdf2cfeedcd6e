package centerpiece.web;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** A Jetty socket whose backlog is bounded. A screen that stops reading is cut off, and comes back to a snapshot. */
final class SocketPipe implements Pipe {
    static final int MAX_BACKLOG_CHARS = 512 * 1024;
    private static final int FRAME_OVERHEAD = 256;
    private static final int LARGE = MAX_BACKLOG_CHARS / 4;

    private final Session session;
    private final AtomicInteger backlog = new AtomicInteger();
    private final AtomicBoolean sendingLarge = new AtomicBoolean();

    SocketPipe(Session session) {
        this.session = session;
    }

    @Override
    public void send(String text) {
        // One large message at a time is not counted, or a big snapshot could never get through.
        boolean exempt = text.length() > LARGE && sendingLarge.compareAndSet(false, true);
        int cost = exempt ? 0 : text.length() + FRAME_OVERHEAD;
        if (backlog.addAndGet(cost) > MAX_BACKLOG_CHARS) {
            session.disconnect();
            return;
        }
        session.sendText(
                text,
                Callback.from(
                        () -> {
                            backlog.addAndGet(-cost);
                            if (exempt) {
                                sendingLarge.set(false);
                            }
                        },
                        failure -> session.disconnect()));
    }

    @Override
    public void close() {
        if (backlog.get() > 0 || sendingLarge.get()) {
            session.disconnect();
        } else {
            session.close(StatusCode.POLICY_VIOLATION, "", Callback.NOOP);
        }
    }
}
