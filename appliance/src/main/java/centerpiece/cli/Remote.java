package centerpiece.cli;

import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.web.Json;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A real client of a running daemon, as docs/protocol/README.md describes one. It does not reconnect. */
public final class Remote implements AutoCloseable {
    private static final long PATIENCE_MS = 30_000;

    private final WebSocketClient socket;
    private final Map<String, JsonNode> view = new HashMap<>();
    private final Map<Long, JsonNode> replies = new HashMap<>();
    private volatile Consumer<String> listener = text -> {};
    private boolean ended;
    private long ref;

    private Remote(URI base) {
        socket = new WebSocketClient(URI.create("ws://" + base.getAuthority() + "/ws")) {
            @Override
            public void onOpen(ServerHandshake handshake) {}

            @Override
            public void onMessage(String text) {
                listener.accept(text);
                take(Json.MAPPER.readTree(text));
            }

            @Override
            public void onClose(int code, String reason, boolean remote) {
                end();
            }

            @Override
            public void onError(Exception failure) {
                end();
            }
        };
        socket.setTcpNoDelay(true);
        socket.setDaemon(true);
        socket.setConnectionLostTimeout(0);
    }

    /** Returns once the first snapshot has come. */
    public static Remote open(URI base, String screen, @Nullable String key) throws IOException {
        // Before connecting: on a busy box, loading the JSON library can take longer than a socket may stay silent.
        String hello = Json.MAPPER
                .createObjectNode()
                .put("action", "hello")
                .put("screen", screen)
                .put("key", key)
                .toString();
        var remote = new Remote(base);
        try {
            if (!remote.socket.connectBlocking(PATIENCE_MS, TimeUnit.MILLISECONDS)) {
                throw new IOException("Nothing answers at " + base + ".");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
        remote.sendText(hello);
        remote.await(() -> !remote.view.isEmpty());
        return remote;
    }

    /** Hears each message as it arrives, before it is applied. */
    public void listen(Consumer<String> newListener) {
        listener = newListener;
    }

    /** Returns the command's result once it is acknowledged, or throws its refusal. */
    public synchronized String perform(Command command) throws IOException {
        sendText(numbered(command));
        return awaitReply();
    }

    /** Sends them all before it waits, so that they share commits. Throws the first refusal. */
    public synchronized void performAll(Command... commands) throws IOException {
        long first = ref + 1;
        for (Command command : commands) {
            sendText(numbered(command));
        }
        for (long each = first; each <= ref; each++) {
            awaitReply(each);
        }
    }

    /** Returns once a new snapshot has come, and so all that was sent before it. */
    public synchronized void sync() throws IOException {
        sendText("{\"action\":\"request-sync\",\"ref\":" + ++ref + "}");
        awaitReply();
    }

    /** The command as a message with the next ref, for a caller that times the sending alone. */
    public synchronized String numbered(Command command) {
        return Json.MAPPER.<ObjectNode>valueToTree(command).put("ref", ++ref).toString();
    }

    /** For the last numbered message. */
    public synchronized String awaitReply() throws IOException {
        return awaitReply(ref);
    }

    private String awaitReply(long mine) throws IOException {
        await(() -> replies.containsKey(mine));
        JsonNode reply = Objects.requireNonNull(replies.remove(mine));
        if (reply.has("reason")) {
            throw new Refusal(
                    Refusal.Reason.valueOf(reply.path("reason").stringValue()),
                    Words.verbatim(reply.path("message").stringValue()));
        }
        return reply.path("result").stringValue("");
    }

    public void sendText(String text) throws IOException {
        try {
            socket.send(text);
        } catch (WebsocketNotConnectedException e) {
            throw new IOException("The daemon closed the connection.", e);
        }
    }

    /** The entry, or a missing node. */
    public synchronized JsonNode at(String key) {
        return view.getOrDefault(key, Json.MAPPER.missingNode());
    }

    public synchronized Map<String, JsonNode> view() {
        return new TreeMap<>(view);
    }

    /** The ids of the entries whose keys start with the prefix, in order. */
    public List<String> ids(String prefix) {
        return view().keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    /** Tries the condition again after each message. */
    public synchronized void await(BooleanSupplier condition) throws IOException {
        long deadline = System.nanoTime() + PATIENCE_MS * 1_000_000;
        while (!condition.getAsBoolean()) {
            if (ended || System.nanoTime() > deadline) {
                throw new IOException(ended ? "The daemon closed the connection." : "The daemon does not answer.");
            }
            try {
                wait(1000);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException(e);
            }
        }
    }

    private synchronized void take(JsonNode message) {
        switch (message.path("type").stringValue("")) {
            case "snapshot" -> {
                view.clear();
                message.path("view").forEachEntry(view::put);
            }
            case "patch" -> {
                message.path("set").forEachEntry(view::put);
                message.path("remove").forEach(gone -> view.remove(gone.stringValue()));
            }
            case "reply" -> replies.put(message.path("ref").asLong(0), message);
            case "beat" -> answerBeat();
            default -> {}
        }
        notifyAll();
    }

    /** A beat can arrive while the socket is closing. */
    private void answerBeat() {
        try {
            sendText("{\"action\":\"beat\"}");
        } catch (IOException closing) {
            end();
        }
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }

    @Override
    public void close() {
        socket.close();
    }
}
