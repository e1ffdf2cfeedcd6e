package centerpiece.web.tabletop;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.media.MediaStore;
import centerpiece.media.SoundFile;
import centerpiece.media.Vips;
import centerpiece.store.Archive;
import centerpiece.store.DataFolder;
import centerpiece.store.MediaRepair;
import centerpiece.store.SqliteStore;
import centerpiece.store.WorkFolder;
import centerpiece.table.Loop;
import centerpiece.table.Store;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.campaign.CampaignList;
import centerpiece.tabletop.sound.Sound;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.storage.RowKey;
import centerpiece.tabletop.storage.Storage;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import centerpiece.web.box.Backups;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One campaign, out to a file and in from one. An import adds a campaign, and stores nothing until all of it has passed. */
public record CampaignRoutes(Loop loop, MediaStore store, SqliteStore database, DataFolder data) {
    private static final String KIND = "campaign";

    public List<Route> routes() {
        return List.of(
                Route.get("/api/campaigns/{campaign}", Route.DM, (context, actor) -> export(context)),
                Route.post("/api/campaigns", Route.DM, (context, actor) -> receive(context)));
    }

    /** The campaign that an upload is for: the one named, or else the one that is open as it begins. */
    static String target(Context context, Loop loop) {
        Tabletop state = loop.world().state(Tabletop.class);
        String id = requireNonNullElse(
                context.queryParam("campaign"), state.controls().campaign());
        state.require(CampaignEntry.KIND, id);
        return id;
    }

    private void export(Context context) throws IOException {
        String id = context.pathParam("campaign");
        Tabletop state = loop.world().state(Tabletop.class);
        String name = state.require(CampaignEntry.KIND, id).name();
        // One row that could not be read would have the whole file refused.
        Set<String> leftOut = id.equals(state.controls().campaign()) ? state.get(Storage.LEFT_OUT) : Set.of();
        try (var work = WorkFolder.forCopyOfDatabase(data)) {
            CampaignFile.write(work.path(), name, database, RowKey.ownerOf(id), leftOut);
            Backups.tell(
                    loop,
                    "The exported campaign",
                    new MediaRepair(data)
                            .linkInto(work.path(), Features.STORAGE.media(database.read(RowKey.ownerOf(id)))));
            Bodies.sendArchive(context, KIND, work.path());
        }
    }

    private void receive(Context context) throws IOException {
        try (var work = WorkFolder.in(data)) {
            Path folder = work.resolve("unpacked");
            int format = Archive.unpack(KIND, Bodies.spool(context, work.path(), Archive.MAX_BYTES), folder);
            context.json(Map.of("campaign", adopt(folder, format)));
        }
    }

    /** One at a time, since each is held in memory whole while it is checked. */
    private synchronized String adopt(Path folder, int format) throws IOException {
        try (var file = CampaignFile.open(folder, format)) {
            Campaign campaign = file.read();
            CampaignList.requireRoom(loop.world().state(Tabletop.class), file.name());
            Map<String, Words> missing = keepMedia(campaign, folder.resolve("media"));
            // Or opening it would replace its characters with this box's seed.
            file.rows()
                    .commit(
                            Map.of(
                                    new Store.Address(CampaignFile.OWNER, Campaign.STATUS.key()),
                                    campaign.withOwnRoster().get(Campaign.STATUS)),
                            Set.of());
            String id = Moment.newId(new SecureRandom());
            database.copyFrom(file.rows(), CampaignFile.OWNER, RowKey.ownerOf(id));
            loop.perform(
                    Actor.DAEMON,
                    new CampaignCommand.AdoptCampaign(
                            id, file.name(), campaign.scenes().size()));
            Backups.tell(loop, "The imported campaign", new MediaRepair(data).mend(missing));
            return id;
        }
    }

    /** Returns those that the file lacks, as one does whose own box had lost them. */
    private Map<String, Words> keepMedia(Campaign campaign, Path folder) throws IOException {
        Map<String, Words> missing = Storage.media(campaign);
        List<String> present = Copies.minus(List.copyOf(missing.keySet()), name -> !Files.exists(folder.resolve(name)));
        try {
            checkMedia(campaign, folder, present);
        } catch (Refusal unsound) {
            throw CampaignFile.damaged(Words.of("One of its pictures or sounds is wrong. {0}", unsound.words()));
        }
        for (String name : present) {
            store.keep(folder.resolve(name), name);
            missing.remove(name);
        }
        return missing;
    }

    private static void checkMedia(Campaign campaign, Path folder, List<String> names) throws IOException {
        Set<String> sounds = campaign.all(Sound.KIND).values().map(Sound::media).collect(Collectors.toSet());
        Map<String, Vips.Size> sizes = new HashMap<>();
        for (String name : names) {
            if (sounds.contains(name)) {
                SoundFile.type(folder.resolve(name));
            } else {
                sizes.put(name, Vips.measure(folder.resolve(name)));
            }
        }
        for (Setting setting : campaign.scenes().values().map(Scene::setting).toList()) {
            if (names.contains(String.valueOf(setting.media()))
                    && !new Vips.Size(setting.width(), setting.height()).equals(sizes.get(setting.media()))) {
                throw Refusal.invalid("The map of {0} has another size.", setting.name());
            }
        }
    }
}
