package centerpiece.web.tabletop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import centerpiece.formats.TextFile;
import centerpiece.formats.WatabouFile;
import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.media.MediaStore;
import centerpiece.media.Rendition;
import centerpiece.media.Vips;
import centerpiece.reference.Bestiary;
import centerpiece.store.DataFolder;
import centerpiece.table.Loop;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.plan.Generator;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PlanCommand;
import centerpiece.tabletop.plan.SavedPlan;
import centerpiece.tabletop.plan.Survey;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Media;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Bodies;
import centerpiece.web.Json;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The builder's routes. Only the last changes the campaign. The slow geometry is done here, off the loop. */
public record PlanRoutes(Loop loop, MediaStore store, DataFolder data) {
    private static final int MAX_PLAN_BYTES = 1 << 20;
    private static final int MAX_PICTURE_BYTES = 40 << 20;

    /** @param media the scene's picture as it is now, which a save names in order to replace it */
    public record OpenedPlan(
            Plan plan, String name, @Nullable String media) {}

    /** Without {@code scene}, it makes a new one. */
    public record PlanToSave(
            @Nullable String scene, @Nullable String replaces, String name, String media, Plan plan) {}

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/plans/{scene}",
                        Route.DM,
                        (context, actor) -> context.json(open(context.pathParam("scene")))),
                Route.post(
                        "/api/plans/layout",
                        Route.DM,
                        (context, actor) -> context.json(
                                Survey.of(body(context, Plan.class)).layout())),
                Route.post(
                        "/api/plans/generate",
                        Route.DM,
                        (context, actor) -> context.json(Generator.generate(
                                Bodies.json(context, Generator.Wish.class), levels(), Bestiary::monster))),
                Route.post(
                        "/api/plans/import",
                        Route.DM,
                        (context, actor) ->
                                context.json(WatabouFile.read(TextFile.read(Bodies.bytes(context, MAX_PLAN_BYTES))))),
                Route.post(
                        "/api/plans/picture",
                        Route.DM,
                        (context, actor) -> context.json(
                                store.add(Bodies.spool(context, data.spool(), MAX_PICTURE_BYTES), Rendition.TILES))),
                Route.post("/api/plans", Route.DM, (context, actor) -> context.json(Map.of("scene", save(context)))));
    }

    private OpenedPlan open(String id) {
        Scene scene = loop.world().state(Tabletop.class).scene(id);
        SavedPlan saved = scene.find(SavedPlan.KIND);
        if (saved == null) {
            throw Refusal.missing("plan");
        }
        return new OpenedPlan(
                saved.plan(), scene.setting().name(), scene.setting().media());
    }

    private List<Integer> levels() {
        Campaign campaign = loop.world().state(Tabletop.class).campaign();
        return campaign.roster().stream()
                .map(hero -> Sheets.of(campaign.all(Sheets.KIND), hero).level())
                .toList();
    }

    private String save(Context context) throws IOException {
        String campaign = CampaignRoutes.target(context, loop);
        PlanToSave save = body(context, PlanToSave.class);
        Plan plan = save.plan();
        Survey survey = Survey.of(plan);
        Path picture = data.media().resolve(requireNonNull(Media.checked(save.media())));
        if (!Files.exists(picture)) {
            throw Refusal.missing("image");
        }
        if (!Vips.measure(picture)
                .equals(new Vips.Size(plan.cols() * plan.pixelsPerCell(), plan.rows() * plan.pixelsPerCell()))) {
            throw Refusal.invalid("That picture is not the size of the plan.");
        }
        Map<String, MonsterCommand.Described> creatures = new HashMap<>();
        Stream.ofNullable(plan.contents())
                .flatMap(contents -> contents.dwellers().stream())
                .forEach(group -> creatures.computeIfAbsent(group.creature(), Bestiary::monster));
        return requireNonNull(loop.perform(
                Actor.DAEMON,
                new CampaignCommand.InCampaign(
                        campaign,
                        new PlanCommand.SavePlan(
                                save.scene(), save.replaces(), save.name(), save.media(), survey, creatures))));
    }

    private static <T> T body(Context context, Class<T> type) throws IOException {
        return Json.bind(Json.object(new String(Bodies.bytes(context, MAX_PLAN_BYTES), UTF_8)), type);
    }
}
