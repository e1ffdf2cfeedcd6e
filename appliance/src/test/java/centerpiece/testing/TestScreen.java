package centerpiece.testing;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Command;
import centerpiece.game.Identity;
import centerpiece.game.Key;
import centerpiece.game.Refusal;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.game.Words;
import centerpiece.table.Reply;
import centerpiece.table.Screen;
import centerpiece.table.World;
import centerpiece.web.Conversation;
import centerpiece.web.Json;
import centerpiece.web.Pipe;
import centerpiece.web.Secrets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A page on a {@link TestTable}. It speaks the real protocol, and keeps every byte that it is sent. */
public final class TestScreen {
    public final List<String> received = new ArrayList<>();
    public final NavigableMap<String, JsonNode> view = new TreeMap<>();
    public final List<JsonNode> cues = new ArrayList<>();
    public final Map<Long, Reply> replies = new HashMap<>();

    /** Refusals of messages that had no ref. */
    public final List<Reply> complaints = new ArrayList<>();

    /** When true, what the daemon sends is lost on the way. */
    public boolean deaf;
    /** Gets each numbered message's ref, and the act of sending it. */
    public BiConsumer<Long, Runnable> aroundSend = (ref, deliver) -> deliver.run();

    private final TestTable table;
    private final String screen;
    private final String key;
    private final String client;
    private final Map<Long, String> unanswered = new TreeMap<>();
    private Conversation conversation;
    private List<String> unread;
    private boolean connected;
    private long ref;
    private long seq;

    private record Compared(JsonNode shown, View drawn) {}

    private final Map<String, Compared> compared = new HashMap<>();

    TestScreen(TestTable table, String screen, String key, String client) {
        this.table = table;
        this.screen = screen;
        this.key = key;
        this.client = client;
    }

    /** Opens a new socket without closing the old, and resends what is unanswered. */
    public void connect() {
        deaf = false;
        unread = null;
        connected = true;
        var mine = new AtomicReference<Conversation>();
        mine.set(table.protocol().open(new Pipe() {
            @Override
            public void send(String text) {
                if (mine.get().equals(conversation) && connected && !deaf) {
                    take(text);
                }
            }

            @Override
            public void close() {
                connected &= !mine.get().equals(conversation);
            }
        }));
        conversation = mine.get();
        sendText(Json.MAPPER
                .createObjectNode()
                .put("action", "hello")
                .put("screen", screen)
                .put("key", key)
                .put("client", client)
                .toString());
        new TreeMap<>(unanswered).forEach(this::sendNumbered);
    }

    /** Stops reading. What is sent meanwhile waits for {@link #resume}. */
    public void stall() {
        unread = unread == null ? new ArrayList<>() : unread;
    }

    public void resume() {
        List<String> waiting = unread == null ? List.of() : unread;
        unread = null;
        waiting.forEach(this::take);
    }

    /** This screen's view, drawn by the games from the state as it is, with nothing remembered. */
    public Map<String, JsonNode> freshView() {
        Map<String, JsonNode> fresh = new TreeMap<>();
        drawnAfresh().forEach((name, entry) -> fresh.put(name, json(entry)));
        return fresh;
    }

    private Map<String, View> drawnAfresh() {
        World world = table.world();
        Actor actor = actor();
        Map<String, View> fresh = new HashMap<>();
        Views views = new Views() {
            @Override
            public void put(View entry) {
                put("", entry);
            }

            @Override
            public void put(String id, View entry) {
                fresh.put(entry.getClass().getAnnotation(Key.class).value() + id, entry);
            }
        };
        world.slots().values().forEach(slot -> draw(slot, world.attendance(), actor, views));
        return fresh;
    }

    public Actor actor() {
        return table.world()
                .actor(
                        at("me").path("connection").stringValue(),
                        Screen.valueOf(screen.toUpperCase(Locale.ROOT)),
                        key == null ? null : Secrets.digest(key));
    }

    private static <S> void draw(World.Slot<S, ?> slot, Attendance attendance, Actor actor, Views views) {
        slot.game().sharedView(slot.state(), attendance, slot.game().audience(slot.state(), actor), views);
        slot.game().privateView(slot.state(), attendance, actor, views);
    }

    private void sendNumbered(long number, String text) {
        aroundSend.accept(number, () -> sendText(text));
    }

    public void disconnect() {
        Conversation old = conversation;
        abandon();
        if (old != null) {
            old.closed();
        }
    }

    void abandon() {
        connected = false;
        conversation = null;
    }

    public boolean isKeepingUp() {
        return connected && !deaf && unread == null;
    }

    /** Compares records and not their JSON, which is what lets a night afford it at every step. */
    public void showsAFullRedraw() {
        Map<String, View> fresh = drawnAfresh();
        assertThat(view.keySet()).isEqualTo(fresh.keySet());
        fresh.forEach((name, entry) -> {
            Compared last = compared.get(name);
            if (last == null || !Identity.same(last.shown, view.get(name)) || !last.drawn.equals(entry)) {
                assertThat(view.get(name)).as(name).isEqualTo(json(entry));
                compared.put(name, new Compared(view.get(name), entry));
            }
        });
    }

    private static JsonNode json(View entry) {
        return Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(entry));
    }

    public boolean isConnected() {
        return connected;
    }

    /** Returns the reply, or null while there is none. */
    public Reply send(Command command) {
        return send(Json.MAPPER.<ObjectNode>valueToTree(command));
    }

    public Reply send(ObjectNode message) {
        String text = message.put("ref", ++ref).toString();
        unanswered.put(ref, text);
        sendNumbered(ref, text);
        return replies.get(ref);
    }

    /** Sends a command that must be accepted, and returns its result. */
    public String ok(Command command) {
        Reply reply = send(command);
        assertThat(reply).as("the reply to %s", command).isNotNull();
        assertThat(reply.refusal()).as("%s: %s", command, reply.message()).isNull();
        return reply.result();
    }

    /** Sends a command that must be accepted, from someone who began with the values of {@code was}. */
    public void revise(Command was, Command wanted) {
        Reply reply = send(Json.MAPPER.<ObjectNode>valueToTree(wanted).set("was", Json.MAPPER.valueToTree(was)));
        assertThat(reply.refusal()).as("%s: %s", wanted, reply.message()).isNull();
    }

    /** Sends a command that must be refused for this reason, and returns the message. */
    public String refused(Command command, Refusal.Reason reason) {
        Reply reply = send(command);
        assertThat(reply.refusal()).as("%s: %s", command, reply.message()).isEqualTo(reason);
        return reply.message();
    }

    /** Without a ref, as a preview or a touch goes. */
    public void tell(Command command) {
        sendText(Json.MAPPER.writeValueAsString(command));
    }

    public void sync() {
        sendText("{\"action\":\"request-sync\"}");
    }

    public void sendText(String text) {
        if (connected) {
            conversation.receive(text);
        }
    }

    public void beat() {
        conversation.beat();
    }

    public int unansweredCount() {
        return unanswered.size();
    }

    /** The entry, or a missing node. */
    public JsonNode at(String viewKey) {
        return view.getOrDefault(viewKey, Json.MAPPER.missingNode());
    }

    public List<JsonNode> all(String prefix) {
        return view.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .map(Map.Entry::getValue)
                .toList();
    }

    public String seat() {
        return at("me").path("seat").stringValue(null);
    }

    public String role() {
        return at("me").path("role").stringValue(null);
    }

    public String traffic() {
        return String.join("\n", received);
    }

    private void take(String text) {
        if (unread != null) {
            unread.add(text);
            return;
        }
        received.add(text);
        JsonNode message = Json.MAPPER.readTree(text);
        switch (message.path("type").stringValue()) {
            case "snapshot" -> {
                view.clear();
                message.path("view").forEachEntry(view::put);
                seq = message.path("seq").longValue();
            }
            case "patch" -> {
                assertThat(message.path("seq").longValue()).isEqualTo(++seq);
                message.path("set").forEachEntry(view::put);
                message.path("remove").forEach(gone -> view.remove(gone.stringValue()));
            }
            case "cue" -> cues.add(message.path("cue"));
            case "reply" -> takeReply(message);
            default -> {}
        }
    }

    private void takeReply(JsonNode message) {
        var reason = message.has("reason")
                ? Refusal.Reason.valueOf(message.path("reason").stringValue())
                : null;
        var reply = new Reply(
                reason,
                message.has("words") ? Json.bind(message.path("words"), Words.class) : null,
                message.path("result").stringValue(null));
        assertThat(message.path("message").stringValue(null)).isEqualTo(reply.message());
        if (message.has("ref")) {
            replies.put(message.path("ref").longValue(), reply);
            unanswered.remove(message.path("ref").longValue());
        } else {
            complaints.add(reply);
        }
    }
}
