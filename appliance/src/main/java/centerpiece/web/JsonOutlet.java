package centerpiece.web;

import centerpiece.game.Effect;
import centerpiece.game.Refusal;
import centerpiece.game.View;
import centerpiece.game.Words;
import centerpiece.table.Outlet;
import centerpiece.table.Patch;
import centerpiece.table.Reply;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the daemon's side of docs/protocol/README.md. */
final class JsonOutlet implements Outlet {
    record Snapshot(String type, long seq, String build, long now, Map<String, View> view) {}

    record CueMessage(String type, Effect cue) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ReplyMessage(
            String type,
            @Nullable Long ref,
            boolean ok,
            Refusal.@Nullable Reason reason,
            @Nullable String message,
            @Nullable Words words,
            @Nullable String result) {}

    private final Protocol protocol;
    private final Pipe pipe;

    /** Counted for each connection, so that what a screen may not see leaves no gap. Only the loop touches it. */
    private long seq;

    JsonOutlet(Protocol protocol, Pipe pipe) {
        this.protocol = protocol;
        this.pipe = pipe;
    }

    @Override
    public void snapshot(Map<String, View> view) {
        send(new Snapshot("snapshot", ++seq, protocol.build, protocol.clock.getAsLong(), view));
    }

    @Override
    public void patch(Patch patch) {
        pipe.send("{\"type\":\"patch\",\"seq\":" + ++seq + "," + protocol.patchFields(patch));
    }

    @Override
    public void effect(Effect effect) {
        send(new CueMessage("cue", effect));
    }

    @Override
    public void reply(@Nullable Long ref, Reply reply) {
        send(new ReplyMessage(
                "reply",
                ref,
                reply.refusal() == null,
                reply.refusal(),
                reply.message(),
                reply.words(),
                reply.result()));
    }

    void beat() {
        pipe.send("{\"type\":\"beat\",\"now\":" + protocol.clock.getAsLong() + "}");
    }

    @Override
    public void close() {
        pipe.close();
    }

    private void send(Record message) {
        pipe.send(Json.MAPPER.writeValueAsString(message));
    }
}
