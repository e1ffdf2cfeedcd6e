package centerpiece.web.tabletop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.media.MediaStore;
import centerpiece.media.SoundFile;
import centerpiece.store.DataFolder;
import centerpiece.store.Sha256;
import centerpiece.table.Loop;
import centerpiece.table.World;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.sound.Sound;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.sound.SoundViews;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Recordings in from the DM, and out to the one screen that plays them. */
public record SoundRoutes(Loop loop, MediaStore store, DataFolder data) {
    public List<Route> routes() {
        return List.of(
                Route.post("/api/sounds", Route.DM, (context, actor) -> add(context)),
                Route.get("/api/sounds/{media}", Route.ANYONE, this::send));
    }

    private void add(Context context) throws IOException {
        String name = Require.line(
                "The sound's name", requireNonNullElse(context.queryParam("name"), "Sound"), Sound.MAX_NAME);
        String campaign = CampaignRoutes.target(context, loop);
        Path upload = Bodies.spool(context, data.spool(), SoundFile.MAX_BYTES);
        try {
            SoundFile.type(upload);
            String media = Sha256.of(Files.newInputStream(upload));
            store.keep(upload, media);
            var add = new SoundCommand.AddSound(name, media, !"effect".equals(context.queryParam("kind")));
            context.json(Map.of(
                    "sound",
                    requireNonNull(loop.perform(Actor.DAEMON, new CampaignCommand.InCampaign(campaign, add)))));
        } finally {
            Files.deleteIfExists(upload);
        }
    }

    private void send(Context context, Actor actor) throws IOException {
        World world = loop.world();
        String media = context.pathParam("media");
        if (!SoundViews.mayFetch(
                world.state(Tabletop.class), world.attendance(), actor, context.queryParam("pass"), media)) {
            throw Refusal.missing("sound");
        }
        Path file = data.media().resolve(media);
        context.contentType(SoundFile.type(file)).res().setContentLengthLong(Files.size(file));
        Files.copy(file, context.res().getOutputStream());
    }
}
