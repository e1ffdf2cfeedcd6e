package centerpiece.tabletop.sight;

import centerpiece.game.Identity;
import centerpiece.game.Room;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.state.Barriers;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Layout;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.state.Vision;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Vision} of the live scene and of the desk up to date, whichever command changed them. */
public final class Survey {
    public static final int MAX_EYES = 60;

    private Survey() {}

    /** {@code before} is null at start-up, when the fog stays just as it was saved. */
    public static Tabletop settle(Tabletop state, @Nullable Tabletop before, Room room) {
        Scene shown = Visibility.ofPublic(state, room).live();
        Campaign campaign = state.campaign();
        if (before != null && !inUse(before).equals(inUse(state))) {
            campaign = forgotten(campaign);
        }
        for (String id : inUse(state)) {
            Scene scene = campaign.scene(id);
            Scene was = before == null ? null : before.campaign().scenes().get(id);
            Vision old = was == null ? Vision.NONE : was.layout().vision();
            Scene surveyed = survey(
                    scene, old, state.campaign(), shown != null && shown.id().equals(id), before != null);
            campaign = Identity.same(surveyed, scene) ? campaign : campaign.with(surveyed);
        }
        return Identity.same(campaign, state.campaign()) ? state : state.with(campaign);
    }

    /** Without what was worked out, which is too large to keep for every scene or for every step of undo. */
    public static Campaign forgotten(Campaign campaign) {
        return campaign.edit(draft -> draft.scenes = draft.scenes.map(scene -> with(scene, Vision.NONE)));
    }

    private static List<String> inUse(Tabletop state) {
        String live = state.campaign().live();
        String desk = state.deskScene() == null ? null : state.desk();
        if (live == null) {
            return desk == null ? List.of() : List.of(desk);
        }
        return desk == null || desk.equals(live) ? List.of(live) : List.of(live, desk);
    }

    private static Scene survey(Scene start, Vision old, Campaign campaign, boolean onShow, boolean mayLift) {
        Layout layout = start.layout();
        Scene scene = layout.sight().on() ? FogRules.refit(start) : start;
        Lattice lattice = scene.fog().lattice();
        boolean sameWalls = old.barriers().describes(layout.walls(), lattice);
        Barriers barriers = sameWalls ? old.barriers() : new Barriers(layout.walls(), lattice);
        if (!layout.sight().on()) {
            return with(scene, sameWalls && old.inSight() == null ? old : new Vision(barriers, Map.of(), null, null));
        }

        Map<Vision.Eye, Bits> fields = new HashMap<>();
        for (Vision.Eye eye : eyes(scene, campaign)) {
            Bits known = sameWalls ? old.fields().get(eye) : null;
            fields.put(eye, known == null ? Eyes.field(barriers, eye) : known);
        }
        Fog inSight = old.inSight();
        boolean looked = inSight == null || !inSight.lattice().equals(lattice) || !fields.equals(old.fields());
        if (looked || inSight == null) {
            var all = new BitSet();
            fields.values().forEach(field -> all.or(field.copy()));
            inSight = new Fog(lattice, Bits.of(all));
        }
        if (!looked && old.onceLive() == null) {
            return with(scene, sameWalls ? old : new Vision(barriers, fields, inSight, null));
        }
        if (!onShow) {
            // The DM may carry the party about while preparing, and nobody has seen any of that.
            return with(
                    scene,
                    new Vision(
                            barriers,
                            fields,
                            inSight,
                            scene.fog().lifted(inSight.revealed().copy())));
        }

        Fog fog = mayLift ? scene.fog().lifted(inSight.revealed().copy()) : scene.fog();
        return with(scene.edit(draft -> draft.fog = fog), new Vision(barriers, fields, inSight, null));
    }

    private static List<Vision.Eye> eyes(Scene scene, Campaign campaign) {
        return Stream.concat(
                        campaign.heroes().values().map(Hero::id), scene.layout().sight().tokenFeet().keySet().stream())
                .sorted()
                .flatMap(id -> Stream.ofNullable(scene.tokens().get(id)))
                .flatMap(token -> Eyes.of(scene, token).stream())
                .distinct()
                .limit(MAX_EYES)
                .toList();
    }

    private static Scene with(Scene scene, Vision vision) {
        return Identity.same(scene.layout().vision(), vision)
                ? scene
                : scene.with(scene.layout().withVision(vision));
    }
}
