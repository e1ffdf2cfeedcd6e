package centerpiece.tabletop.move;

import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Landing;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.Comparator;
import java.util.List;

/** Keeps a group that the DM carries out of the rock. It keeps its shape only where there is room for that. */
final class Following {
    private Following() {}

    /**
     * The first token is the one in hand. Another that would be put down behind a wall, both from it and from where it stood,
     * lands beside it instead. That holds for the party, and for monsters that stood with the first.
     */
    static Scene gathered(Tabletop state, Scene before, Scene carried, WallIndex walls, List<String> ids) {
        if (ids.size() < 2) {
            return carried;
        }
        Point from = before.token(ids.getFirst()).at();
        Point to = carried.token(ids.getFirst()).at();
        List<Token> strays = ids.stream()
                .map(before::token)
                .filter(token -> token.own() == null || token.keeper() != null || !walls.blocks(from, token.at()))
                .filter(token -> {
                    Point at = carried.token(token.id()).at();
                    return walls.blocks(to, at) && walls.blocks(token.at(), at);
                })
                .sorted(Comparator.comparing((Token token) -> token.own() != null)
                        .thenComparingDouble(token -> token.at().distanceTo(from)))
                .limit(Placing.MAX_COPIES)
                .toList();
        if (strays.isEmpty()) {
            return carried;
        }
        Landing landing = Landing.of(state, carried, to, strays);
        Scene scene = carried;
        for (Token stray : strays) {
            scene = scene.with(landing.tryToLand(stray).orElse(stray));
        }
        return scene;
    }
}
