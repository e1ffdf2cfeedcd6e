package centerpiece.web;

import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.table.Reply;
import centerpiece.table.Screen;
import centerpiece.table.Visitor;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads one socket's messages. All that can be refused without the table is refused here, off the loop. */
public final class Conversation {
    public static final int MAX_MESSAGE_CHARS = 64 * 1024;
    public static final int MESSAGES_PER_SECOND = 200;
    public static final int BURST = 1000;
    public static final long BEAT_MS = 3000;
    static final long SILENCE_MS = 20_000;
    private static final int SYNC_COST = 50;
    private static final long MAX_REF = (1L << 53) - 1;
    private static final Pattern CLIENT = Pattern.compile("[\\w-]{16,64}");

    record Hello(
            String action,
            String screen,
            @Nullable String key,
            @Nullable String client) {}

    private final Protocol protocol;
    private final String connection;
    private final JsonOutlet outlet;
    private final RateLimit rateLimit;
    private volatile @Nullable Visitor visitor;
    private volatile long heardAt;
    private volatile boolean ended;

    Conversation(Protocol protocol, String connection, JsonOutlet outlet) {
        this.protocol = protocol;
        this.connection = connection;
        this.outlet = outlet;
        this.heardAt = protocol.clock.getAsLong();
        this.rateLimit = new RateLimit(MESSAGES_PER_SECOND, BURST, heardAt);
    }

    /** Called for one message at a time. */
    public void receive(String text) {
        heardAt = protocol.clock.getAsLong();
        if (!spend(1 + text.length() / 1024)) {
            return;
        }
        Long ref = null;
        try {
            ObjectNode message = Json.object(text);
            ref = takeRef(message);
            if (text.length() > MAX_MESSAGE_CHARS) {
                throw Refusal.tooLarge("The message is over {0} characters.", MAX_MESSAGE_CHARS);
            }
            dispatch(ref, message);
        } catch (Refusal refusal) {
            outlet.reply(ref, Reply.refused(refusal));
        }
    }

    public void receiveBinary() {
        if (spend(1)) {
            outlet.reply(null, Reply.refused(Json.malformed("Messages are JSON text, not binary.")));
        }
    }

    /** Called every {@link #BEAT_MS}. Pages answer each beat, since a hidden tab's own timers are throttled. */
    public void beat() {
        if (protocol.clock.getAsLong() - heardAt > SILENCE_MS) {
            outlet.close();
        } else {
            outlet.beat();
        }
    }

    public void closed() {
        ended = true;
        protocol.loop.accept(connection, table -> table.disconnect(connection));
    }

    /** A flood ends the connection. What it had not got in is sent again, in order, on the next one. */
    private boolean spend(int cost) {
        if (!ended && !rateLimit.spend(cost, heardAt)) {
            ended = true;
            outlet.reply(
                    null,
                    new Reply(
                            Refusal.Reason.TOO_FAST,
                            Words.of("Over {0} messages a second.", MESSAGES_PER_SECOND),
                            null));
            outlet.close();
        }
        return !ended;
    }

    private void dispatch(@Nullable Long ref, ObjectNode message) {
        if (!message.path("action").isString()) {
            throw Json.malformed("The message needs an \"action\".");
        }
        String action = message.path("action").stringValue();
        Visitor from = visitor;
        if (from == null) {
            if (!action.equals("hello")) {
                throw Refusal.forbidden("The first message must be a hello.");
            }
            greet(Json.bind(message, Hello.class));
            return;
        }
        switch (action) {
            case "hello" -> throw Refusal.notNow("This socket has said hello already.");
            case "beat" -> {}
            case "request-sync" -> {
                if (spend(SYNC_COST)) {
                    protocol.loop.accept(connection, table -> {
                        table.sync(connection);
                        if (ref != null) {
                            outlet.reply(ref, Reply.DONE);
                        }
                    });
                }
            }
            default -> {
                Long made = takeMade(message);
                Command command = protocol.actions.read(action, message);
                protocol.loop.accept(connection, table -> table.receive(from, ref, made, command));
            }
        }
    }

    private void greet(Hello hello) {
        Screen screen = Arrays.stream(Screen.values())
                .filter(known -> known.name().equalsIgnoreCase(hello.screen()))
                .findFirst()
                .orElseThrow(() -> Json.malformed("The screen must be table, player, dm or projector."));
        if (hello.client() != null && !CLIENT.matcher(hello.client()).matches()) {
            throw Json.malformed("The client must be 16 to 64 random letters and digits.");
        }
        String key = hello.key() == null ? null : Secrets.digest(hello.key());
        // No client name holds a dot, so nobody who sees this connection's id in a view can claim its receipts.
        String client = hello.client() == null ? "." + connection : hello.client();
        var greeted = new Visitor(connection, client, screen, key, outlet);
        visitor = greeted;
        protocol.loop.accept(connection, table -> {
            if (!ended) {
                table.connect(greeted);
            }
        });
    }

    private static @Nullable Long takeRef(ObjectNode message) {
        JsonNode ref = message.remove("ref");
        if (ref == null) {
            return null;
        }
        if (!ref.isIntegralNumber() || !ref.canConvertToLong() || ref.longValue() < 1 || ref.longValue() > MAX_REF) {
            throw Json.malformed("The ref must be a whole number from 1 up.");
        }
        return ref.longValue();
    }

    private static @Nullable Long takeMade(ObjectNode message) {
        JsonNode made = message.remove("made");
        if (made != null && !made.canConvertToLong()) {
            throw Json.malformed("The time in \"made\" must be a whole number.");
        }
        return made == null ? null : made.longValue();
    }
}
