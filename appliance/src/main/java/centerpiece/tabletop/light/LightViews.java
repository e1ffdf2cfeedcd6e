package centerpiece.tabletop.light;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.LitSpecks;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class LightViews implements FeatureViews {
    private static final int MAX_LIGHT_LENGTH = 450;
    private static final int MAX_DESK_LENGTH = 6000;

    /** What is in sight, on a scene with sight on. The desk has none of its own while its scene is on show. */
    @Key("seen/")
    record SeenView(Lighting.Ambient ambient, Raster sight, List<Darkvision> darkvision) implements View {}

    record Darkvision(Point at, int reach) {}

    /**
     * The light on what is in sight, keyed like {@code seen/}, and under {@code all} the DM's picture of all that no character carries.
     *
     * @param levels from 0 to 31
     * @param tints places in {@code colours}, counting from 1; empty when there is only one
     */
    @Key("lit/")
    record LitView(Raster levels, Raster tints, List<Shading.Tint> colours) implements View {}

    /** A standing light whose own place is in sight. */
    @Key("flame/")
    record FlameView(Point at, String colour, boolean flickers) implements View {}

    @Key("light/")
    record LightView(String id, Light light) implements View {}

    @Key("lighting")
    record LightingView(Lighting.Ambient ambient) implements View {}

    /** For the DM, of a token on the desk, and for a player, of their own character. {@code light} names its preset. */
    @Key("senses/")
    record SensesView(Glow.@Nullable Preset light, @Nullable Integer darkvision) implements View {}

    private record Input(
            Side side,
            Lighting.Ambient ambient,
            Fog inSight,
            WallIndex wallIndex,
            List<Darkvision> darkvision,
            Map<Vision.Lamp, LitSpecks> lamps) {}

    private record Flames(Side side, IdMap<Light> lights, VisibleArea area) {}

    private record AllLamps(Lattice lattice, Map<Vision.Lamp, LitSpecks> lamps) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA, Vision.CACHE, Sight.KIND);
    }

    @Override
    public void onBoard(Board board, Views views) {
        Scene scene = board.scene();
        Lighting.Ambient ambient = Lighting.of(scene);
        Vision vision = Vision.of(board.visibility().state(), scene);
        Fog inSight = vision.inSight();
        Scene live = board.visibility().live();
        if (inSight != null && !(board.isDesk() && live != null && live.id().equals(scene.id()))) {
            views.part(
                    new Input(
                            board.side(),
                            ambient,
                            inSight,
                            vision.wallIndex(),
                            ambient == Lighting.Ambient.DARK ? darkvision(vision, scene.grid()) : List.of(),
                            vision.lamps()),
                    LightViews::shading);
        }
        if (ambient != Lighting.Ambient.DAY) {
            views.part(new Flames(board.side(), scene.all(Light.KIND), board.area()), LightViews::flames);
        }
        if (board.isDesk()) {
            views.put(new LightingView(ambient));
            views.part(scene.all(Light.KIND), LightViews::all);
            // The party's own lights are in what it sees, and would have this drawn again at every step.
            Map<Vision.Lamp, LitSpecks> others = new HashMap<>(vision.lamps());
            others.keySet().removeIf(lamp -> board.campaign().heroes().has(lamp.id()));
            views.part(new AllLamps(vision.wallIndex().lattice(), others), LightViews::allLit);
        }
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        String hero = visibility.hero();
        if (hero != null) {
            senses(hero, visibility.campaign().hero(hero).creature(), views);
        }
    }

    /** Called by the tokens' own view, which already goes through them a group at a time. */
    public static void senses(String id, Creature creature, Views views) {
        Glow glow = creature.light();
        if (glow != null || creature.darkvision() != null) {
            Glow.Preset preset = Arrays.stream(Glow.Preset.values())
                    .filter(one -> one.glow().equals(glow))
                    .findFirst()
                    .orElse(null);
            views.put(id, new SensesView(preset, creature.darkvision()));
        }
    }

    /** Leaves out those who see only the ground under their feet. */
    private static List<Darkvision> darkvision(Vision vision, Grid grid) {
        return vision.fields().keySet().stream()
                .filter(eye -> !eye.needsLight() && eye.reach() > grid.size())
                .map(eye -> new Darkvision(eye.at(), (int) eye.reach()))
                .sorted(Comparator.comparing(Darkvision::toString))
                .toList();
    }

    private static void shading(Input input, Views views) {
        Raster sight = Shading.sight(input.inSight(), input.wallIndex());
        views.put(input.side().word, new SeenView(input.ambient(), sight, input.darkvision()));
        lit(input.side().word, input.inSight(), input.lamps(), MAX_LIGHT_LENGTH, views);
    }

    private static void allLit(AllLamps input, Views views) {
        if (!input.lamps().isEmpty()) {
            lit("all", Fog.filled(input.lattice(), true), input.lamps(), MAX_DESK_LENGTH, views);
        }
    }

    private static void lit(String key, Fog seen, Map<Vision.Lamp, LitSpecks> lamps, int maxLength, Views views) {
        Shading.Lit lit = lamps.isEmpty() ? null : new Shading(seen).light(lamps, maxLength);
        if (lit != null && !lit.colours().isEmpty()) {
            views.put(key, new LitView(lit.levels(), lit.tints(), lit.colours()));
        }
    }

    private static void flames(Flames input, Views views) {
        input.lights().forEach((id, light) -> {
            if (light.lit() && input.area().shows(light.at())) {
                views.put(
                        input.side().key(id),
                        new FlameView(
                                light.at(), light.glow().colour(), light.glow().flickers()));
            }
        });
    }

    private static void all(IdMap<Light> lights, Views views) {
        lights.forEach((id, light) -> views.put(id, new LightView(id, light)));
    }
}
