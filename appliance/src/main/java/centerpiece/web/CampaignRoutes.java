package centerpiece.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.media.MediaStore;
import centerpiece.media.SoundFile;
import centerpiece.media.Vips;
import centerpiece.store.Archive;
import centerpiece.store.DataFolder;
import centerpiece.store.WorkFolder;
import centerpiece.table.Loop;
import centerpiece.tabletop.campaign.CampaignRules;
import centerpiece.tabletop.command.CampaignCommand;
import centerpiece.tabletop.state.Bookcase;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Sound;
import centerpiece.tabletop.state.Tabletop;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One campaign, out to a file and in from one. An import adds a campaign, and stores nothing until all of it has passed. */
public record CampaignRoutes(Loop loop, MediaStore store, DataFolder data) {
    private static final String KIND = "campaign";

    public List<Route> routes() {
        return List.of(
                Route.get("/api/campaigns/{campaign}", Route.DM, (context, actor) -> export(context)),
                Route.post("/api/campaigns", Route.DM, (context, actor) -> receive(context)));
    }

    /** The campaign that an upload is for: the one named, or else the one that is open as it begins. */
    static String target(Context context, Loop loop) {
        Bookcase books = loop.world().state(Tabletop.class).bookcase();
        String id = requireNonNullElse(context.queryParam("campaign"), books.open());
        books.name(id);
        return id;
    }

    private void export(Context context) throws IOException {
        Tabletop state = loop.world().state(Tabletop.class);
        String id = context.pathParam("campaign");
        var file = new CampaignFile(state.bookcase().name(id), state.campaign(id));
        try (var work = WorkFolder.in(data)) {
            file.write(work.path());
            Path media = Files.createDirectory(work.resolve("media"));
            for (String name : file.campaign().media()) {
                if (Files.exists(data.media().resolve(name))) {
                    Files.createLink(media.resolve(name), data.media().resolve(name));
                }
            }
            Bodies.sendArchive(context, KIND, work.path());
        }
    }

    private void receive(Context context) throws IOException {
        try (var work = WorkFolder.in(data)) {
            Path folder = work.resolve("unpacked");
            Archive.unpack(KIND, Bodies.spool(context, work.path(), Archive.MAX_BYTES), folder);
            context.json(Map.of("campaign", adopt(folder)));
        }
    }

    /** One at a time, since each is held in memory whole. */
    private synchronized String adopt(Path folder) throws IOException {
        CampaignFile file = CampaignFile.read(folder);
        CampaignRules.requireRoom(loop.world().state(Tabletop.class), file.name(), file.campaign());
        Path media = folder.resolve("media");
        try {
            checkMedia(file.campaign(), media);
        } catch (Refusal unsound) {
            throw CampaignFile.damaged("One of its pictures or sounds is wrong. " + unsound.text());
        }
        for (String name : file.campaign().media()) {
            if (Files.exists(media.resolve(name))) {
                store.keep(media.resolve(name), name);
            }
        }
        return requireNonNull(
                loop.perform(Actor.DAEMON, new CampaignCommand.AdoptCampaign(file.name(), file.campaign())));
    }

    /** A portrait or handout that its own box had lost is let through; a map or a sound is not. */
    private static void checkMedia(Campaign campaign, Path media) throws IOException {
        Set<String> sounds = campaign.sounds().values().map(Sound::media).collect(Collectors.toSet());
        Map<String, Vips.Size> sizes = new HashMap<>();
        for (String name : campaign.media()) {
            Path file = media.resolve(name);
            if (!Files.exists(file)) {
                if (sounds.contains(name)) {
                    throw Refusal.invalid("A sound is missing.");
                }
            } else if (sounds.contains(name)) {
                SoundFile.type(file);
            } else {
                sizes.put(name, Vips.measure(file));
            }
        }
        for (Setting setting : campaign.scenes().values().map(Scene::setting).toList()) {
            if (setting.media() != null
                    && !new Vips.Size(setting.width(), setting.height()).equals(sizes.get(setting.media()))) {
                throw Refusal.invalid("The map of " + setting.name() + " is missing or has another size.");
            }
        }
    }
}
