package centerpiece.tabletop.sight;

import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.LitSpecks;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The lights that shine on a scene, and what they reach. */
final class Lamps {
    /** In squares, whatever a square stands for, since every door that moves has each light worked out again. */
    private static final double MAX_REACH = 48;

    private static final int MAX_CARRIED = 100;

    private Lamps() {}

    /** {@code known} must be from the same walls. */
    static Map<Vision.Lamp, LitSpecks> on(
            Campaign campaign, Scene scene, WallIndex wallIndex, Map<Vision.Lamp, LitSpecks> known) {
        if (Lighting.of(scene) == Lighting.Ambient.DAY) {
            return Map.of();
        }
        List<Vision.Lamp> shining = new ArrayList<>();
        scene.all(Light.KIND).forEach((id, light) -> {
            if (light.lit()) {
                shining.add(lamp(scene, id, light.at(), light.glow()));
            }
        });
        scene.tokens()
                .values()
                .filter(token -> token.own() == null || token.own().light() != null)
                .sorted(Comparator.comparing((Token token) -> token.own() != null)
                        .thenComparing(Token::id))
                .flatMap(token -> carriedBy(scene, campaign.piece(token)).stream())
                .limit(MAX_CARRIED)
                .forEach(shining::add);
        Map<Vision.Lamp, LitSpecks> lamps = new HashMap<>();
        for (Vision.Lamp lamp : shining) {
            LitSpecks specks = known.get(lamp);
            lamps.put(lamp, specks == null ? reached(wallIndex, lamp) : specks);
        }
        return lamps;
    }

    /** A hidden token's light would give it away. */
    static Optional<Vision.Lamp> carriedBy(Scene scene, Piece token) {
        return Optional.ofNullable(token.creature().light())
                .filter(glow -> !token.token().hidden())
                .map(glow -> lamp(scene, token.id(), token.at(), glow));
    }

    static BitSet lit(WallIndex wallIndex, Map<Vision.Lamp, LitSpecks> lamps, Predicate<Vision.Lamp> counts) {
        long[] all = Eyes.nothing(wallIndex);
        lamps.forEach((lamp, specks) -> {
            if (counts.test(lamp)) {
                specks.addTo(all);
            }
        });
        return BitSet.valueOf(all);
    }

    private static Vision.Lamp lamp(Scene scene, String id, Point at, Glow glow) {
        Grid grid = scene.grid();
        // The half square takes in the whole of the last square that the rules count as lit.
        return new Vision.Lamp(
                id, at, glow, Math.min(MAX_REACH, (double) glow.dim() / grid.feet() + 0.5) * grid.size());
    }

    private static LitSpecks reached(WallIndex wallIndex, Vision.Lamp lamp) {
        long[] specks = Eyes.nothing(wallIndex);
        Sweep.look(wallIndex, lamp.at(), lamp.reach(), specks);
        return new LitSpecks(specks);
    }
}
