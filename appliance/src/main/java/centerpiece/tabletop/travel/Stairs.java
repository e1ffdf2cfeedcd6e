package centerpiece.tabletop.travel;

import centerpiece.game.Require;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.StoredKind;
import java.util.stream.Stream;

/** Links two squares, both ways. It belongs to the campaign, since they may be on two scenes. */
public record Stairs(StairsEnd one, StairsEnd other) {
    public static final int MAX_IN_ALL = 500;

    public static final StoredKind<Stairs> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "stairs", Stairs.class)
            .checkedBy((stairs, place) -> Stream.of(stairs.one, stairs.other).forEach(end -> {
                Require.atMost("A scene's id", end.scene, 90);
                end.at.checked();
            }))
            .atMost(MAX_IN_ALL, "stairs");

    public record StairsEnd(String scene, Point at) {
        /** Whether a token with this centre stands on it. A large one that covers it has its centre on a corner. */
        boolean holds(Scene on, Point point) {
            return Math.max(Math.abs(point.x() - at.x()), Math.abs(point.y() - at.y()))
                    < on.grid().size() * 0.51;
        }
    }

    /** The ways that it can be taken from a scene, each with {@code one} on that scene. */
    Stream<Stairs> from(String scene) {
        return Stream.of(this, new Stairs(/* one= */ other, /* other= */ one))
                .filter(way -> way.one.scene.equals(scene));
    }

    boolean leavesTheScene() {
        return !one.scene.equals(other.scene);
    }
}
