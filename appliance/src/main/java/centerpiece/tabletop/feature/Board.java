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
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One scene as one viewer is shown it. */
public record Board(Side side, Scene scene, Visibility visibility, VisibleArea area) {
    /** All that the drawing of some of a board's tokens depends on, besides the tokens. */
    public record Surroundings(Side side, VisibleArea area, IdMap<Hero> heroes, IdMap<Monster> monsters) {
        /** Those that the board shows. */
        public List<Piece> pieces(Map<String, Token> tokens) {
            List<Piece> pieces = new ArrayList<>(tokens.size());
            tokens.forEach((id, token) -> {
                if (token.own() != null || heroes.has(id)) {
                    pieces.add(Piece.of(token, heroes, monsters));
                }
            });
            pieces.removeIf(piece -> side != Side.DESK && !area.exposes(piece));
            return pieces;
        }
    }

    /** It suits {@link Views#parts}. */
    public record Group(Surroundings around, List<Map<String, Token>> buckets) {}

    public Campaign campaign() {
        return visibility.campaign();
    }

    public boolean isDesk() {
        return side == Side.DESK;
    }

    /** The characters in one bucket and the rest in many, so that a move or a wound redraws one bucket. */
    public List<Group> groups() {
        IdMap<Hero> heroes = campaign().heroes();
        IdMap<Token> tokens = scene.tokens();
        Map<String, Token> party = new HashMap<>();
        heroes.forEach((id, hero) -> party.compute(id, (same, none) -> tokens.get(id)));
        return List.of(
                new Group(new Surroundings(side, area, heroes, IdMap.empty()), List.of(party)),
                new Group(new Surroundings(side, area, IdMap.empty(), campaign().all(Monster.KIND)), tokens.buckets()));
    }
}
