package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Calls;
import centerpiece.cli.Remote;
import centerpiece.cli.bench.Child;
import centerpiece.store.DataFolder;
import centerpiece.store.SqliteStore;
import centerpiece.table.Store;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Setting;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever the limits allow must start, open, export, import and restore in the heap that the box ships with. The short
 * form fills a tenth of each limit, and has a tenth of the room. The long form is {@code -Dpercent=100}.
 */
class LimitsTest {
    private static final int PERCENT = Integer.getInteger("percent", 10);
    private static final int EMPTY_HEAP_MIB = 24;
    private static final Path OPTIONS = Path.of("../systemd/jvm.options").toAbsolutePath();

    @TempDir
    Path folder;

    private final FullCampaign full = new FullCampaign(PERCENT);
    private final int scenes = full.share(Setting.MAX_SCENES);
    private int downloads;

    @Test
    void twoCampaignsAtAllTheirLimitsFitTheShippedHeap() throws Exception {
        var data = new DataFolder(folder.resolve("data"));
        new TestDaemon(data.root()).close();
        Map<Store.Address, Record> rows = new HashMap<>();
        Features.STORAGE
                .writes("one", Campaign.BLANK, full.build())
                .forEach(write -> rows.put(new Store.Address(write.owner(), write.key()), write.row()));
        rows.put(new Store.Address("tabletop", "campaign/one"), new CampaignEntry("One", scenes, null));
        try (var store = SqliteStore.open(data.database(), () -> {})) {
            store.commit(rows, Set.of());
        }
        rows.clear();

        List<String> shipped = List.of("@" + OPTIONS, "-Xmx" + heapMiB() + "m");
        try (var daemon = Child.daemon(folder, shipped, folder)) {
            open(daemon, "one");
            String other = Calls.json(
                            daemon.base().resolve("/api/campaigns"),
                            daemon.key("DM"),
                            download(daemon, "/api/campaigns/one"))
                    .path("campaign")
                    .stringValue();
            open(daemon, other);
            Calls.json(daemon.base().resolve("/api/dm/restore"), daemon.key("DM"), download(daemon, "/api/dm/backup"));
        }
        try (var daemon = Child.daemon(folder, shipped, folder)) {
            open(daemon, "one");
        }
    }

    private int heapMiB() throws IOException {
        int shipped = Integer.parseInt(Files.readString(OPTIONS).replaceFirst("(?s).*\\n-Xmx(\\d+)m.*", "$1"));
        return EMPTY_HEAP_MIB + full.share(shipped - EMPTY_HEAP_MIB);
    }

    private void open(Child daemon, String campaign) throws IOException {
        try (Remote dm = Remote.open(daemon.base(), "dm", daemon.key("DM"))) {
            dm.perform(new CampaignCommand.OpenCampaign(campaign));
            assertThat(dm.view().keySet())
                    .filteredOn(key -> key.startsWith("scene/"))
                    .hasSize(scenes);
        }
    }

    private HttpRequest.BodyPublisher download(Child daemon, String path) throws IOException {
        Path file = folder.resolve("download" + downloads++);
        try (InputStream in = Calls.send(daemon.base().resolve(path), daemon.key("DM"), null)) {
            Files.copy(in, file);
        }
        return HttpRequest.BodyPublishers.ofFile(file);
    }
}
