package centerpiece.tabletop.feature;

import centerpiece.game.Views;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.state.VisibleArea;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One scene as one viewer is shown it. */
public record Board(Side side, Scene scene, Visibility sight, VisibleArea area) {
    /** Some of a board's tokens, with all that their drawing depends on. It suits {@link Views#part}. */
    public record Group(
            Side side, VisibleArea area, Map<String, Token> tokens, IdMap<Hero> heroes, IdMap<Monster> monsters) {
        /** Those that the board shows. */
        public List<Piece> pieces() {
            return tokens.values().stream()
                    .filter(token -> token.own() != null || heroes.has(token.id()))
                    .map(token -> Piece.of(token, heroes, monsters))
                    .filter(piece -> side == Side.DESK || area.exposes(piece))
                    .toList();
        }
    }

    public Campaign campaign() {
        return sight.campaign();
    }

    public boolean isDesk() {
        return side == Side.DESK;
    }

    /** The characters in one group and the rest in many, so that a move or a wound redraws one group. */
    public List<Group> groups() {
        IdMap<Hero> heroes = campaign().heroes();
        IdMap<Monster> monsters = campaign().all(Monster.KIND);
        IdMap<Token> tokens = scene.tokens();
        Map<String, Token> party = new HashMap<>();
        heroes.forEach((id, hero) -> party.compute(id, (same, none) -> tokens.get(id)));
        List<Group> groups = new ArrayList<>(List.of(new Group(side, area, party, heroes, IdMap.empty())));
        tokens.buckets().forEach(bucket -> groups.add(new Group(side, area, bucket, IdMap.empty(), monsters)));
        return groups;
    }
}
