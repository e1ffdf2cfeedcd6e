package centerpiece.web;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.StatusCode;

/** Ties Jetty's sockets to conversations, and keeps their heartbeat. */
final class Sockets implements AutoCloseable {
    static final int MAX_SOCKETS = 256;
    static final int MAX_PER_ADDRESS = 64;

    private record Open(Conversation conversation, InetAddress from) {}

    private final Protocol protocol;
    private final Map<String, Open> open = new ConcurrentHashMap<>();
    private final ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("heartbeat").daemon().factory());

    @SuppressWarnings("FutureReturnValueIgnored") // A beat cannot throw: sends report failure to their callbacks.
    Sockets(Protocol protocol) {
        this.protocol = protocol;
        heart.scheduleAtFixedRate(
                () -> open.values().forEach(socket -> socket.conversation().beat()),
                Conversation.BEAT_MS,
                Conversation.BEAT_MS,
                TimeUnit.MILLISECONDS);
    }

    void attach(WsConfig socket) {
        socket.onConnect(this::connect);
        socket.onMessage(context -> with(context, conversation -> conversation.receive(context.message())));
        socket.onBinaryMessage(context -> with(context, Conversation::receiveBinary));
        socket.onClose(this::end);
        socket.onError(this::end);
    }

    private synchronized void connect(WsContext context) {
        InetAddress from = ((InetSocketAddress) context.session.getRemoteSocketAddress()).getAddress();
        if (open.size() >= MAX_SOCKETS
                || open.values().stream()
                                .filter(socket -> socket.from().equals(from))
                                .count()
                        >= MAX_PER_ADDRESS) {
            context.closeSession(StatusCode.TRY_AGAIN_LATER, "Too many screens are connected.");
            return;
        }
        open.put(context.sessionId(), new Open(protocol.open(new SocketPipe(context.session)), from));
    }

    private void with(WsContext context, Consumer<Conversation> action) {
        Open socket = open.get(context.sessionId());
        if (socket != null) {
            action.accept(socket.conversation());
        }
    }

    private void end(WsContext context) {
        Open socket = open.remove(context.sessionId());
        if (socket != null) {
            socket.conversation().closed();
        }
    }

    @Override
    public void close() {
        heart.shutdownNow();
    }
}
