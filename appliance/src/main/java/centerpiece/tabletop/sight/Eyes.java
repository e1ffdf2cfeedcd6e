package centerpiece.tabletop.sight;

import static java.util.Objects.requireNonNullElse;

import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.BitSet;
import java.util.List;

/** Who sees, and what they see. */
public final class Eyes {
    /** How much looking about one move may cost, in {@link Sweep}'s measure, since the whole table waits for it. */
    private static final int EFFORT_A_MOVE = 450_000;

    private static final int MAX_LOOKS = 256;
    private static final int GLANCE_SQUARES = 2;

    private Eyes() {}

    /**
     * Characters see, and so do allies that were given a range. A hidden or dead token gives nothing away. In the dark a token
     * has two eyes: a far one that needs light, and a near one for its darkvision or else the ground under its feet.
     */
    static List<Vision.Eye> of(Scene scene, Piece token) {
        Sight sight = scene.get(Sight.KIND);
        Integer own = sight.tokenFeet().get(token.id());
        Creature creature = token.creature();
        boolean ofTheParty = creature.is(Look.Kind.PLAYER) || (creature.is(Look.Kind.ALLY) && own != null);
        if (!sight.on() || !ofTheParty || token.token().hidden() || creature.dead()) {
            return List.of();
        }
        Integer feet = own == null ? sight.feet() : own;
        double reach = feet == null ? Double.POSITIVE_INFINITY : reach(scene.grid(), token, feet);
        if (Lighting.of(scene) != Lighting.Ambient.DARK) {
            return List.of(new Vision.Eye(token.at(), reach, false));
        }
        double underfoot = Math.max(1, token.look().size().span) * scene.grid().size() * Math.sqrt(0.5);
        double unlit = Math.max(underfoot, reach(scene.grid(), token, requireNonNullElse(creature.darkvision(), 0)));
        return List.of(
                new Vision.Eye(token.at(), reach, true), new Vision.Eye(token.at(), Math.min(reach, unlit), false));
    }

    /** From the edge of its own space, so that a range of 5 feet takes in the whole of the next square. */
    private static double reach(Grid grid, Piece token, int feet) {
        return ((double) feet / grid.feet() + token.look().size().span / 2) * grid.size();
    }

    /** The specks that an eye would see if all were lit. */
    public static Bits field(WallIndex wallIndex, Vision.Eye eye) {
        long[] seen = nothing(wallIndex);
        Sweep.look(wallIndex, eye.at(), eye.reach(), seen);
        return Bits.of(whole(wallIndex, seen));
    }

    /**
     * Lifts the fog from what a token sees on its way, looking from about every square. The looks go from far apart to
     * close together, and once the move has had its share of work the rest are only glances at the ground nearby.
     */
    public static Scene explore(Scene scene, Vision vision, Piece token, List<Point> steps, int stepsASquare) {
        // A single step shows nothing that its end does not, and that is looked from anyway.
        if (steps.size() < 2 * stepsASquare) {
            return scene;
        }
        WallIndex wallIndex = vision.wallIndex();
        var seen = new BitSet();
        List<Vision.Eye> eyes = of(scene, token);
        // Its own light goes with it, and lights just what it could see from each step.
        double ownLight = Lamps.carriedBy(scene, token).map(Vision.Lamp::reach).orElse(0.0);
        for (Vision.Eye eye : eyes) {
            double reach =
                    eye.needsLight() ? eye.reach() : Math.min(eyes.getFirst().reach(), Math.max(eye.reach(), ownLight));
            BitSet specks = along(wallIndex, steps, stepsASquare, reach, EFFORT_A_MOVE / eyes.size());
            if (eye.needsLight()) {
                specks.and(
                        Lamps.lit(wallIndex, vision.lamps(), lamp -> !lamp.id().equals(token.id())));
            }
            seen.or(specks);
        }
        return seen.isEmpty() ? scene : scene.with(Fog.KIND, scene.fog().lifted(seen));
    }

    private static BitSet along(WallIndex wallIndex, List<Point> steps, int stepsASquare, double reach, int maxEffort) {
        int stride = Math.max(stepsASquare, Math.ceilDiv(steps.size(), MAX_LOOKS));
        int looks = (steps.size() - 1) / stride;
        double glance = Math.min(
                reach,
                GLANCE_SQUARES * Lattice.SPECKS_A_CELL * wallIndex.lattice().step());
        long[] seen = nothing(wallIndex);
        int effort = 0;
        for (int gap = Integer.highestOneBit(looks); gap > 0; gap /= 2) {
            for (int look = gap; look <= looks; look += 2 * gap) {
                effort += Sweep.look(wallIndex, steps.get(look * stride), effort < maxEffort ? reach : glance, seen);
            }
        }
        return whole(wallIndex, seen);
    }

    static long[] nothing(WallIndex wallIndex) {
        return new long
                [Math.ceilDiv(wallIndex.lattice().cols() * wallIndex.lattice().rows(), Long.SIZE)];
    }

    private static BitSet whole(WallIndex wallIndex, long[] seen) {
        BitSet specks = BitSet.valueOf(seen);
        wallIndex.removeSplit(specks);
        return specks;
    }
}
