package centerpiece.web.tabletop;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.store.JsonRows;
import centerpiece.store.SqliteStore;
import centerpiece.store.StoreException;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.storage.RowKey;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.web.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** A campaign's name and rows, as the one file that travels beside its media. It is streamed both ways. */
record CampaignFile(String name, SqliteStore rows) implements AutoCloseable {
    /** Where its rows are in the scratch store. */
    static final String OWNER = RowKey.ownerOf(Controls.FIRST_CAMPAIGN);

    private static final String FILE = "campaign.json";

    /** Both are above all that a campaign's own limits allow. */
    private static final long MAX_BYTES = 400L << 20;

    private static final int MAX_ROWS = 1_000_000;

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(2L * MAX_ROWS + 10)
                            .maxStringLength(8 << 20)
                            .build())
                    .build())
            .build();

    /** Each row is JSON text, as the database holds it. */
    static void write(Path folder, String name, SqliteStore store, String owner, Set<String> leftOut) {
        try (JsonGenerator out = JSON.createGenerator(folder.resolve(FILE), JsonEncoding.UTF8)) {
            out.writeStartObject().writeStringProperty("name", name).writeObjectPropertyStart("rows");
            store.eachCommitted(owner, (key, json) -> {
                if (Features.STORAGE.travels(key) && !leftOut.contains(key)) {
                    out.writeStringProperty(key, json);
                }
            });
            out.writeEndObject().writeEndObject();
        }
    }

    /** Puts its rows in a scratch database, where the same migrations as the box's own bring them up to date. */
    static CampaignFile open(Path folder, int format) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            throw damaged(Words.of("It has no {0}.", FILE));
        }
        if (Files.size(file) > MAX_BYTES) {
            throw Refusal.tooLarge("A campaign's file may hold {0} MB, besides its media.", MAX_BYTES >> 20);
        }
        var name = new StringBuilder();
        // Format 1 kept a box's first campaign under the game's own name.
        String owner = format == 1 ? Visibility.GAME : OWNER;
        SqliteStore rows = explained(() -> SqliteStore.ofRows(folder.resolveSibling("rows.db"), format, scratch -> {
            try (JsonParser in = JSON.createParser(file)) {
                in.nextToken();
                for (String field = in.nextName(); field != null; field = in.nextName()) {
                    if (in.nextToken() == JsonToken.START_OBJECT && field.equals("rows")) {
                        for (String key = in.nextName(); key != null; key = in.nextName()) {
                            scratch.put(owner, key, requireNonNull(in.nextStringValue()));
                        }
                    } else if (field.equals("name")) {
                        name.append(in.getString());
                    }
                    in.skipChildren();
                }
            }
        }));
        return new CampaignFile(name.toString(), rows);
    }

    /** Checked through and through, but for its media. */
    Campaign read() {
        return explained(() -> {
            rows.eachCommitted(OWNER, (key, json) -> {
                if (!Features.STORAGE.travels(key)) {
                    throw Refusal.invalid(
                            "It has parts that this Centerpiece does not know. Upgrading the box may help.");
                }
            });
            return Features.STORAGE.readForeign(new JsonRows(rows.source(OWNER), Json.MAPPER));
        });
    }

    static Refusal damaged(Words cause) {
        return Refusal.invalid("That campaign cannot be imported. {0}", cause);
    }

    private static <T> T explained(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal unsound) {
            throw damaged(unsound.words());
        } catch (RuntimeException e) {
            throw e instanceof StoreException trouble && !trouble.damaged()
                    ? e
                    : damaged(Words.of("Its rows cannot be read, or are from a newer Centerpiece."));
        }
    }

    @Override
    public void close() {
        rows.close();
    }
}
