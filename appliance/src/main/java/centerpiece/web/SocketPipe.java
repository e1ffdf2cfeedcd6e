package centerpiece.web;

import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** The way out to a screen over a WebSocket. */
final class SocketPipe implements Pipe {
    private final Session session;
    private final Backlog backlog = new Backlog();

    SocketPipe(Session session) {
        this.session = session;
    }

    @Override
    public void send(String text) {
        Runnable sent = backlog.add(text);
        if (sent == null) {
            session.disconnect();
        } else {
            session.sendText(text, Callback.from(sent, failure -> session.disconnect()));
        }
    }

    @Override
    public void close() {
        if (backlog.isEmpty()) {
            session.close(StatusCode.POLICY_VIOLATION, "", Callback.NOOP);
        } else {
            session.disconnect();
        }
    }
}
