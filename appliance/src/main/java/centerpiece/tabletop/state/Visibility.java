package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNullElse;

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
 * @param phone the digest of the viewer's key
 */
public record Visibility(
        Campaign campaign,
        @Nullable Scene live,
        boolean dm,
        @Nullable String hero,
        Players players,
        @Nullable String phone) {
    public static final String GAME = "tabletop";

    /**
     * All of a scene that decides what shows on it. It leaves out the tokens, so with sight off a move does not change it.
     *
     * @param inSight null with sight off
     */
    public record Cover(Grid grid, Fog fog, @Nullable Fog inSight, Barriers barriers) {
        public static Cover of(Scene scene) {
            Vision vision = scene.layout().vision();
            return new Cover(
                    scene.grid(),
                    requireNonNullElse(vision.onceLive(), scene.fog()),
                    scene.layout().sight().on() ? vision.inSight() : null,
                    vision.barriers());
        }

        /** Whether what happens at a point can be seen now. */
        public boolean shows(Point point) {
            return fog.reveals(point) && (inSight == null || inSight.reveals(point));
        }

        /**
         * A token shows when it is not hidden, and the centre of any cell that it covers is revealed. With sight on, that part of
         * it must also be in sight and not stick out through a wall, and characters show wherever they are.
         */
        public boolean exposes(Token token) {
            if (inSight != null && token.creature().is(Look.Kind.PLAYER)) {
                return !token.hidden();
            }
            int cells = (int) Math.ceil(token.look().size().span);
            for (int i = 0; i < cells * cells && !token.hidden(); i++) {
                int row = i / cells;
                var part = new Point(
                        token.at().x() + (i % cells - (cells - 1) / 2.0) * grid.size(),
                        token.at().y() + (row - (cells - 1) / 2.0) * grid.size());
                if (inSight == null
                        ? fog.reveals(grid.cellCentre(part))
                        : shows(part) && !barriers.blocks(token.at(), part)) {
                    return true;
                }
            }
            return false;
        }

        /** A plain door shows when the ground right before it does. Sight stops short of a slanting one, by up to a speck. */
        public boolean exposes(Wall door) {
            for (int side = -1; side <= 1 && door.kind() == Wall.Sort.DOOR; side += 2) {
                double square = side * grid.size();
                for (int i = 0; i < (inSight == null ? 3 : 6); i++) {
                    double along = (i % 3 + 1) / 4.0;
                    Point ground = door.beside(along, square * (i < 3 ? 0.1 : 0.4));
                    if (shows(ground) && !barriers.blocks(ground, door.beside(along, square * 0.01))) {
                        return true;
                    }
                }
            }
            return false;
        }

        public boolean exposes(Trap trap) {
            return trap.sprung()
                    && shows(trap.centre())
                    && fog.revealsAll(
                            trap.from().x(),
                            trap.from().y(),
                            trap.to().x(),
                            trap.to().y());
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
        return new Visibility(
                campaign, live, viewer.isDm(), hero == null ? null : hero.id(), state.playing(), viewer.key());
    }

    /** What everyone would see with this scene on show. */
    public static Visibility ofPlayers(Campaign campaign, Scene scene) {
        return new Visibility(campaign, scene, false, null, Players.NONE, null);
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

    /** A private handout opens only on a phone that was playing the character when it was sent, or that the DM approved. */
    public boolean receives(Handout.Delivery delivery) {
        return delivery.hero() == null || (receives(delivery.hero()) && players.opens(delivery, phone));
    }

    /** The handouts that were sent to this viewer, oldest first. */
    public List<Handout> handouts() {
        return campaign.deliveries().stream()
                .filter(this::receives)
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
