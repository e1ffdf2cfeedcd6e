package centerpiece.tabletop.travel;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Outcome;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.Landing;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What happens when a player's move ends on stairs. */
public final class Stepping {
    /** For the one who moved, when the stairs did not take them through. */
    @JsonTypeName("stairs")
    record StairsNews(String news, Words words) implements Effect {}

    private Stepping() {}

    /** @param before the token as it stood before the move  */
    public static Outcome<Tabletop> after(Tabletop state, Actor actor, String sceneId, Piece before) {
        Scene scene = state.scene(sceneId);
        Piece walker = state.campaign().piece(scene, before.id());
        Stairs way = under(state.campaign(), scene, walker.at()).orElse(null);
        if (way == null || way.one().holds(scene, before.at())) {
            return Outcome.of(state);
        }
        if (way.leavesTheScene()) {
            return walker.isCharacter()
                    ? telling(state, actor, "The DM has been asked about the stairs.")
                    : Outcome.of(state);
        }
        return Landing.of(state, scene, way.other().at(), List.of(walker.token()))
                .beside()
                .tryToLand(walker.token())
                .map(token -> Outcome.of(state.with(scene.with(token))))
                .orElseGet(() -> telling(state, actor, "There is no room at the other end of the stairs."));
    }

    /** The way that leads from under a token with this centre. */
    static Optional<Stairs> under(Campaign campaign, Scene scene, Point at) {
        return campaign.all(Stairs.KIND)
                .values()
                .flatMap(stairs -> stairs.from(scene.id()))
                .filter(way -> way.one().holds(scene, at))
                .min(Comparator.comparingDouble(way -> way.one().at().distanceTo(at)));
    }

    private static Outcome<Tabletop> telling(Tabletop state, Actor actor, @Wording String id) {
        Words news = Words.of(id);
        return Outcome.of(state, Cue.of(new StairsNews(news.english(), news)).onlyFor(actor::equals));
    }
}
