package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import io.javalin.http.Context;
import io.javalin.http.sse.SseClient;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.StatusCode;

/** Ties screens' connections to conversations, and keeps their heartbeat. A connection is a WebSocket or an event stream. */
final class Sockets implements AutoCloseable {
    static final int MAX_SOCKETS = 256;
    static final int MAX_PER_ADDRESS = 64;

    private static final int MAX_POST_BYTES = 1 << 20;
    private static final String STREAM = "stream ";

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
        socket.onClose(context -> end(context.sessionId()));
        socket.onError(context -> end(context.sessionId()));
    }

    /** The stream's pass is a secret of its own, which lets posts speak on this connection and no other. */
    void attachStream(SseClient client) {
        String pass = Secrets.newKey();
        var pipe = new EventPipe(client);
        if (admit(STREAM + pass, pipe, pipe.remoteAddress())) {
            client.keepAlive();
            client.onClose(() -> end(STREAM + pass));
            pipe.start(pass);
        }
    }

    /** The body is messages, one to a line. */
    void receivePost(Context context) throws IOException {
        Open stream = open.get(STREAM + context.header("X-Pass"));
        if (stream == null) {
            throw Refusal.stale("That event stream has ended. Open another.");
        }
        String body = new String(Bodies.bytes(context, MAX_POST_BYTES), UTF_8);
        synchronized (stream.conversation()) {
            body.lines().forEach(stream.conversation()::receive);
        }
        context.status(204);
    }

    private void connect(WsContext context) {
        InetAddress from = ((InetSocketAddress) context.session.getRemoteSocketAddress()).getAddress();
        if (!admit(context.sessionId(), new SocketPipe(context.session), from)) {
            context.closeSession(StatusCode.TRY_AGAIN_LATER, "Too many screens are connected.");
        }
    }

    private synchronized boolean admit(String id, Pipe pipe, InetAddress from) {
        if (open.size() >= MAX_SOCKETS
                || open.values().stream()
                                .filter(socket -> socket.from().equals(from))
                                .count()
                        >= MAX_PER_ADDRESS) {
            return false;
        }
        open.put(id, new Open(protocol.open(pipe), from));
        return true;
    }

    private void with(WsContext context, Consumer<Conversation> action) {
        Open socket = open.get(context.sessionId());
        if (socket != null) {
            action.accept(socket.conversation());
        }
    }

    private void end(String id) {
        Open socket = open.remove(id);
        if (socket != null) {
            socket.conversation().closed();
        }
    }

    @Override
    public void close() {
        heart.shutdownNow();
    }
}
