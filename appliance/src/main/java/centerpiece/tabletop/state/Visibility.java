package centerpiece.tabletop.state;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Room;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one rule of who may see what. Views, previews, cues, refusals, tiles and pictures all ask here.
 *
 * @param live the scene on show: none in a blackout, or while another game is on the table
 * @param hero the viewer's character
 */
public record Visibility(
        Campaign campaign,
        @Nullable Scene live,
        boolean dm,
        @Nullable String hero) {
    public static final String GAME = "tabletop";

    /** All of a scene that decides what shows on it. It leaves out the tokens, so a move does not change it. */
    public record Cover(Grid grid, Fog fog) {
        public static Cover of(Scene scene) {
            return new Cover(scene.grid(), scene.fog());
        }

        /** A token shows when it is not hidden, and the centre of any cell that it covers is revealed. */
        public boolean exposes(Token token) {
            int cells = (int) Math.ceil(token.look().size().span);
            for (int i = 0; i < cells * cells && !token.hidden(); i++) {
                int row = i / cells;
                double x = token.at().x() + (i % cells - (cells - 1) / 2.0) * grid.size();
                double y = token.at().y() + (row - (cells - 1) / 2.0) * grid.size();
                if (fog.reveals(grid.cellCentre(new Point(x, y)))) {
                    return true;
                }
            }
            return false;
        }
    }

    public static Visibility ofPublic(Tabletop state, Room room) {
        return of(state, room, Actor.HARDWARE);
    }

    public static Visibility of(Tabletop state, Room room, Actor viewer) {
        Campaign campaign = state.campaign();
        Scene live = state.blackout() || !room.isPlaying(GAME)
                ? null
                : campaign.scenes().get(campaign.live());
        Hero hero = state.heroOf(viewer);
        return new Visibility(campaign, live, viewer.isDm(), hero == null ? null : hero.id());
    }

    public boolean sees(Scene scene) {
        return dm || (live != null && live.id().equals(scene.id()));
    }

    /** Players always see their own token. */
    public boolean sees(Scene scene, Token token) {
        return sees(scene) && (dm || token.id().equals(hero) || Cover.of(scene).exposes(token));
    }

    /** Characters are always named in the initiative order, since their players sit at the table. */
    public boolean knowsOf(Scene scene, Token token) {
        return sees(scene, token) || (sees(scene) && token.creature().is(Look.Kind.PLAYER));
    }

    /** Whether something sent to that character, or with null to everyone, is for this viewer. */
    public boolean receives(@Nullable String addressee) {
        return addressee == null || addressee.equals(hero);
    }

    /** The handouts that were sent to this viewer, oldest first. */
    public List<Handout> handouts() {
        return campaign.deliveries().stream()
                .filter(delivery -> receives(delivery.hero()))
                .map(Handout.Delivery::handout)
                .distinct()
                .flatMap(id -> Stream.ofNullable(campaign.handouts().get(id)))
                .toList();
    }

    public boolean seesHandoutImage(String media) {
        return dm || handouts().stream().anyMatch(handout -> media.equals(handout.image()));
    }

    public boolean seesPortrait(String media) {
        Scene scene = live;
        return dm
                || (scene != null
                        && scene.tokens()
                                .values()
                                .anyMatch(token -> media.equals(token.look().portrait()) && sees(scene, token)));
    }

    /** The fog to blank a scene's picture with, or null for a viewer who sees through it. */
    public @Nullable Fog fogOver(Scene scene) {
        return dm ? null : scene.fog();
    }

    /** The scene that a command or request names. One that is not on show is refused like one that never was. */
    public Scene scene(String id) {
        if (dm) {
            return campaign.scene(id);
        }
        if (live == null || !live.id().equals(id)) {
            throw Refusal.stale("That scene is not on the table.");
        }
        return live;
    }

    /** The token that a command names. One out of sight is refused like one that never was. */
    public Token token(Scene scene, String id) {
        Token token = scene.token(id);
        if (!sees(scene, token)) {
            throw Refusal.missing("token");
        }
        return token;
    }
}
