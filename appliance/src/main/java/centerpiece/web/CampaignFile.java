package centerpiece.web;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.store.JsonRows;
import centerpiece.tabletop.CampaignRows;
import centerpiece.tabletop.ForeignRows;
import centerpiece.tabletop.state.Campaign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** A campaign's name and rows, as the one file that travels beside its media. */
record CampaignFile(String name, Campaign campaign) {
    private static final String FILE = "campaign.json";
    private static final long MAX_BYTES = 48L << 20;
    private static final int MAX_ROWS = 200_000;

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(2L * MAX_ROWS + 10)
                            .maxStringLength(8 << 20)
                            .build())
                    .build())
            .build();

    /** Each row is JSON text, as the database holds it. */
    private record Packed(@Nullable String name, @Nullable Map<String, String> rows) {}

    void write(Path folder) throws IOException {
        Map<String, String> rows = new TreeMap<>();
        CampaignRows.write(campaign, (key, row) -> rows.put(key, JsonRows.write(row)));
        JSON.writeValue(folder.resolve(FILE), new Packed(name, rows));
        requireSize(folder, rows.size());
    }

    /** Checked through and through, but for its media. */
    static CampaignFile read(Path folder) throws IOException {
        if (!Files.exists(folder.resolve(FILE))) {
            throw damaged("It has no " + FILE + ".");
        }
        requireSize(folder, 0);
        try {
            Packed packed = JSON.readValue(folder.resolve(FILE), Packed.class);
            Map<String, String> rows = requireNonNull(packed.rows());
            Campaign campaign = ForeignRows.read(new JsonRows(rows, Json.MAPPER));
            CampaignRows.write(campaign, (key, row) -> rows.remove(key));
            if (!rows.isEmpty()) {
                throw Refusal.invalid("It has parts that this Centerpiece does not know. Upgrading the box may help.");
            }
            return new CampaignFile(requireNonNull(packed.name()), campaign);
        } catch (Refusal unsound) {
            throw damaged(unsound.text());
        } catch (RuntimeException unreadable) {
            throw damaged("Its rows cannot be read, or are from a newer Centerpiece.");
        }
    }

    static Refusal damaged(String cause) {
        return Refusal.invalid("That campaign cannot be imported. " + cause);
    }

    private static void requireSize(Path folder, int rows) throws IOException {
        if (Files.size(folder.resolve(FILE)) > MAX_BYTES || rows > MAX_ROWS) {
            throw Refusal.tooLarge("A campaign's file may hold " + (MAX_BYTES >> 20) + " MB and " + MAX_ROWS
                    + " things, besides its media.");
        }
    }
}
