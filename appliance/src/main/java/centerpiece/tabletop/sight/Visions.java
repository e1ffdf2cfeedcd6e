package centerpiece.tabletop.sight;

import centerpiece.game.Attendance;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.LitSpecks;
import centerpiece.tabletop.visibility.Murk;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Vision} of each scene in use up to date, and lifts the fog from what the party sees. */
public final class Visions {
    public static final int MAX_EYES = 60;

    private Visions() {}

    /** Without {@code mayLift}, as at start-up, the fog stays just as it was saved. */
    static Tabletop update(Tabletop start, Attendance attendance, boolean mayLift) {

        Map<String, Vision> known = start.get(Vision.CACHE);
        Map<String, Vision> visions = new HashMap<>();
        Tabletop state = start;
        for (Scene stored : start.scenesInUse()) {
            Scene scene = stored.get(Sight.KIND).on() ? FogRules.refit(stored) : stored;
            Vision vision = look(state.campaign(), scene, known.get(scene.id()));
            // The DM may carry the party about while preparing, and nobody has seen any of that.
            if (vision.onceLive() != null
                    && Visibility.ofGroupOn(start, attendance, scene.id()).sees(scene)) {
                scene = mayLift ? scene.with(Fog.KIND, vision.onceLive()) : scene;
                vision = new Vision(vision.wallIndex(), vision.fields(), vision.lamps(), vision.inSight(), null);
            }
            visions.put(scene.id(), vision);
            state = state.with(scene);
        }
        return visions.equals(known) ? state : state.with(Vision.CACHE, Map.copyOf(visions));
    }

    /** What players would be shown of the scene if it were live, as it is given here. */
    public static VisibleArea ifLive(Tabletop state, Scene given) {
        Scene scene = given.get(Sight.KIND).on() ? FogRules.refit(given) : given;
        Vision vision = look(state.campaign(), scene, state.get(Vision.CACHE).get(scene.id()));
        Fog inSight = vision.inSight();
        return new VisibleArea(
                scene.grid(),
                inSight == null
                        ? scene.fog()
                        : scene.fog().lifted(inSight.revealed().copy()),
                inSight,
                vision.wallIndex(),
                List.of());
    }

    /** It has {@code onceLive} only if the party has looked about since the fog was last lifted. */
    private static Vision look(Campaign campaign, Scene scene, @Nullable Vision old) {
        Lattice lattice = scene.fog().lattice();
        Vision same = old != null && old.wallIndex().describes(scene) ? old : null;
        WallIndex wallIndex =
                same == null ? new WallIndex(scene.all(Wall.KIND), scene.all(Murk.KIND), lattice) : same.wallIndex();
        if (!scene.get(Sight.KIND).on()) {
            return new Vision(wallIndex, Map.of(), Map.of(), null, null);
        }
        Map<Vision.Eye, Bits> fields = new HashMap<>();
        for (Vision.Eye eye : eyes(scene, campaign)) {
            Bits field = same == null ? null : same.fields().get(eye);
            fields.put(eye, field == null ? Eyes.field(wallIndex, eye) : field);
        }
        Map<Vision.Lamp, LitSpecks> lamps =
                Lamps.on(campaign, scene, wallIndex, same == null ? Map.of() : same.lamps());
        Fog inSight = old != null && fields.equals(old.fields()) && lamps.equals(old.lamps()) ? old.inSight() : null;
        if (old != null && inSight != null && inSight.lattice().equals(lattice)) {
            return new Vision(
                    wallIndex,
                    fields,
                    old.lamps(),
                    inSight,
                    old.onceLive() == null
                            ? null
                            : scene.fog().lifted(inSight.revealed().copy()));
        }
        var all = new BitSet();
        BitSet lit =
                Lighting.of(scene) == Lighting.Ambient.DARK ? Lamps.lit(wallIndex, lamps, lamp -> true) : new BitSet();
        fields.forEach((eye, field) -> {
            BitSet specks = field.copy();
            if (eye.needsLight()) {
                specks.and(lit);
            }
            all.or(specks);
        });
        var seen = new Fog(lattice, Bits.of(all));
        // The same object where nothing has changed, which views can tell at once.
        return new Vision(
                wallIndex,
                fields,
                lamps,
                old != null && seen.equals(old.inSight()) ? old.inSight() : seen,
                scene.fog().lifted(all));
    }

    private static List<Vision.Eye> eyes(Scene scene, Campaign campaign) {
        Set<String> seers = new TreeSet<>(scene.get(Sight.KIND).tokenFeet().keySet());
        campaign.heroes().forEach((id, hero) -> seers.add(id));
        Set<List<Vision.Eye>> pairs = new LinkedHashSet<>();
        List<Vision.Eye> all = new ArrayList<>();
        for (String id : seers) {
            Token token = scene.tokens().get(id);
            List<Vision.Eye> eyes = token == null ? List.of() : Eyes.of(scene, campaign.piece(token));
            if (!eyes.isEmpty() && pairs.size() < MAX_EYES && pairs.add(eyes)) {
                all.addAll(eyes);
            }
        }
        return all;
    }
}
