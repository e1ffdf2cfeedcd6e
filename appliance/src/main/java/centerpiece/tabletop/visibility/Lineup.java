package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Unsaved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Who is on a scene, apart from where they stand. It stays the same object while tokens only move, so a view that is drawn
 * from it costs a move nothing.
 *
 * @param tokens with places that may be out of date
 * @param kept the ids of those that a player has been given
 */
public record Lineup(IdMap<Token> tokens, List<String> kept) {
    private record Known(IdMap<Token> latest, Lineup lineup) {}

    private static final Unsaved<Map<String, Known>> CACHE = Unsaved.ofTheCampaign(Map.of());

    public static Lineup of(Tabletop state, Scene scene) {
        IdMap<Token> now = scene.tokens();
        Known known = state.get(CACHE).get(scene.id());
        if (known != null && onlyMoved(known.latest, now)) {
            return known.lineup;
        }
        return new Lineup(
                now,
                now.values()
                        .filter(token -> token.keeper() != null)
                        .map(Token::id)
                        .toList());
    }

    public static Tabletop remember(Tabletop state) {
        Map<String, Known> known = new HashMap<>();
        for (Scene scene : state.scenesInUse()) {
            known.put(scene.id(), new Known(scene.tokens(), of(state, scene)));
        }
        return known.equals(state.get(CACHE)) ? state : state.with(CACHE, known);
    }

    private static boolean onlyMoved(IdMap<Token> before, IdMap<Token> after) {
        for (String id : after.changedSince(before)) {
            if (!Token.onlyMoved(before.get(id), after.get(id))) {
                return false;
            }
        }
        return true;
    }
}
