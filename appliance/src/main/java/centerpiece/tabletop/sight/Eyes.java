package centerpiece.tabletop.sight;

import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Sight;
import centerpiece.tabletop.state.Vision;
import centerpiece.tabletop.state.WallIndex;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Who sees, and what they see. */
public final class Eyes {
    /** How much looking about one move may cost, in {@link Sweep}'s measure, since the whole table waits for it. */
    private static final int EFFORT_A_MOVE = 450_000;

    private static final int MAX_LOOKS = 256;
    private static final int GLANCE_SQUARES = 2;

    private Eyes() {}

    /** Characters see, and so do allies that were given a range. A hidden or dead token gives nothing away. */
    static Optional<Vision.Eye> of(Scene scene, Piece token) {
        Sight sight = scene.sight();
        Integer own = sight.tokenFeet().get(token.id());
        Creature creature = token.creature();
        boolean ofTheParty = creature.is(Look.Kind.PLAYER) || (creature.is(Look.Kind.ALLY) && own != null);
        if (!sight.on() || !ofTheParty || token.token().hidden() || creature.dead()) {
            return Optional.empty();
        }
        Integer feet = own == null ? sight.feet() : own;
        Grid grid = scene.grid();
        // From the edge of its own space, so that a range of 5 feet takes in the whole of the next square.
        double squares = feet == null
                ? Double.POSITIVE_INFINITY
                : (double) feet / grid.feet() + token.look().size().span / 2;
        return Optional.of(new Vision.Eye(token.at(), squares * grid.size()));
    }

    /** The specks that an eye sees. */
    public static Bits field(WallIndex wallIndex, Vision.Eye eye) {
        long[] seen = nothing(wallIndex);
        Sweep.look(wallIndex, eye, seen);
        return Bits.of(whole(wallIndex, seen));
    }

    /**
     * Lifts the fog from what a token sees on its way, looking from about every square. The looks go from far apart to
     * close together, and once the move has had its share of work the rest are only glances at the ground nearby.
     */
    public static Scene explore(Scene scene, WallIndex wallIndex, Piece token, List<Point> steps, int stepsASquare) {
        Vision.Eye eye = of(scene, token).orElse(null);
        if (eye == null) {
            return scene;
        }

        int stride = Math.max(stepsASquare, Math.ceilDiv(steps.size(), MAX_LOOKS));
        int looks = (steps.size() - 1) / stride;
        double glance = Math.min(eye.reach(), GLANCE_SQUARES * scene.grid().size());
        long[] seen = nothing(wallIndex);
        int effort = 0;
        for (int gap = Integer.highestOneBit(looks); gap > 0; gap /= 2) {
            for (int look = gap; look <= looks; look += 2 * gap) {
                double reach = effort < EFFORT_A_MOVE ? eye.reach() : glance;
                effort += Sweep.look(wallIndex, new Vision.Eye(steps.get(look * stride), reach), seen);
            }
        }
        return scene.with(Fog.KIND, scene.fog().lifted(whole(wallIndex, seen)));
    }

    private static long[] nothing(WallIndex wallIndex) {
        return new long
                [Math.ceilDiv(wallIndex.lattice().cols() * wallIndex.lattice().rows(), Long.SIZE)];
    }

    private static BitSet whole(WallIndex wallIndex, long[] seen) {
        BitSet specks = BitSet.valueOf(seen);
        wallIndex.removeSplit(specks);
        return specks;
    }
}
