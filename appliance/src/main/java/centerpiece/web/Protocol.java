package centerpiece.web;

import centerpiece.game.Identity;
import centerpiece.table.Patch;
import centerpiece.table.Table;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all conversations share. */
public final class Protocol {
    private record Encoded(Object message, String json) {}

    final Actions actions;
    final String build;
    final LongSupplier clock;
    final BiConsumer<String, Consumer<Table>> loop;
    private final Supplier<String> newId;
    private volatile @Nullable Encoded lastPatch;

    /** {@code build} names the pages that this daemon serves, so that a page from another build can reload. */
    public Protocol(
            Actions actions,
            String build,
            LongSupplier clock,
            Supplier<String> newId,
            BiConsumer<String, Consumer<Table>> loop) {
        this.actions = actions;
        this.build = build;
        this.clock = clock;
        this.newId = newId;
        this.loop = loop;
    }

    public Conversation open(Pipe pipe) {
        return new Conversation(this, newId.get(), new JsonOutlet(this, pipe));
    }

    /** A patch's fields without the opening brace. One that many screens get is serialised once. */
    String patchFields(Patch patch) {
        Encoded last = lastPatch;
        if (last == null || !Identity.same(last.message(), patch)) {
            String set = "\"set\":" + Json.MAPPER.writeValueAsString(patch.set());
            String remove =
                    patch.remove().isEmpty() ? "" : ",\"remove\":" + Json.MAPPER.writeValueAsString(patch.remove());
            last = new Encoded(patch, set + remove + "}");
            lastPatch = last;
        }
        return last.json();
    }
}
