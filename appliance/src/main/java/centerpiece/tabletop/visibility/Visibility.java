package centerpiece.tabletop.visibility;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one rule of who may see what. Views, previews, cues, refusals, tiles and pictures all ask here.
 *
 * @param group the scene of the viewer's part of the party, even while it is not on show
 * @param live that scene while it is on show: none in a blackout, or while another game is on the table
 * @param hero the viewer's character
 */
public record Visibility(
        Tabletop state,
        Attendance attendance,
        Actor viewer,
        @Nullable String group,
        @Nullable Scene live,
        @Nullable String hero) {
    public static final String GAME = "tabletop";

    /** What the projector, the panel and guests see. */
    public static Visibility ofPublic(Tabletop state, Attendance attendance) {
        return ofGroupOn(state, attendance, null);
    }

    /** What all the players on a scene see. If none is there, it is what the public sees, which is nothing of that scene. */
    public static Visibility ofGroupOn(Tabletop state, Attendance attendance, @Nullable String scene) {
        Campaign campaign = state.campaign();
        return of(
                state,
                attendance,
                Actor.HARDWARE,
                scene != null && campaign.occupied().contains(scene) ? scene : campaign.live(),
                null);
    }

    public static Visibility of(Tabletop state, Attendance attendance, Actor viewer) {
        Hero hero = state.heroOf(viewer);
        String id = hero == null ? null : hero.id();
        return of(state, attendance, viewer, state.campaign().sceneOf(id), id);
    }

    private static Visibility of(
            Tabletop state, Attendance attendance, Actor viewer, @Nullable String group, @Nullable String hero) {
        boolean shown = !state.controls().blackout() && attendance.isPlaying(GAME);
        return new Visibility(
                state,
                attendance,
                viewer,
                group,
                shown ? state.campaign().scenes().get(group) : null,
                hero);
    }

    /** The scenes that players are being shown now. */
    public static List<Scene> onShow(Tabletop state, Attendance attendance) {
        List<Scene> scenes = new ArrayList<>(1);
        for (String id : state.campaign().occupied()) {
            Optional.ofNullable(of(state, attendance, Actor.HARDWARE, id, null).live)
                    .ifPresent(scenes::add);
        }
        return scenes;
    }

    /** What everyone would see with this scene on show. */
    public static Visibility ofPlayers(Tabletop state, Scene scene) {
        return new Visibility(state, Attendance.EMPTY, Actor.HARDWARE, scene.id(), scene, null);
    }

    public Campaign campaign() {
        return state.campaign();
    }

    public boolean dm() {
        return viewer.isDm();
    }

    public VisibleArea area(Scene scene) {
        return VisibleArea.of(state, scene);
    }

    /** The viewer's own token on the scene on show. */
    public @Nullable Piece own() {
        Token token = live == null ? null : live.tokens().get(hero);
        return token == null ? null : campaign().piece(token);
    }

    public boolean sees(Scene scene) {
        return dm() || (live != null && live.id().equals(scene.id()));
    }

    /** Players always see their own token. */
    public boolean sees(Scene scene, Piece piece) {
        return sees(scene) && (dm() || piece.id().equals(hero) || area(scene).exposes(piece));
    }

    /** Whether the viewer may act for it: the DM, its own player, or the player that it was given to. */
    public boolean controls(Piece piece) {
        return dm()
                || (hero != null
                        && (hero.equals(piece.id()) || hero.equals(piece.token().keeper())));
    }

    /** Like {@link #piece}, for a command that acts as the token. */
    public Piece controlled(Scene scene, String id) {
        Piece piece = piece(scene, id);
        if (!controls(piece)) {
            throw Refusal.forbidden("That is not your token.");
        }
        return piece;
    }

    /** Characters are always named in the initiative order, since their players sit at the table. The piece may be on another scene. */
    public boolean knowsOf(Scene scene, Piece piece) {
        return sees(scene) && (dm() || piece.isCharacter() || (scene.tokens().has(piece.id()) && sees(scene, piece)));
    }

    /** Whether something sent to that character, or with null to everyone, is for this viewer. */
    public boolean receives(@Nullable String addressee) {
        return addressee == null || addressee.equals(hero);
    }

    public boolean seesPortrait(String media) {
        Scene scene = live;
        return dm()
                || (scene != null
                        && campaign()
                                .pieces(scene)
                                .anyMatch(piece -> media.equals(piece.look().portrait()) && sees(scene, piece)));
    }

    /** What to blank a scene's picture with, or null for a viewer who sees through the fog. */
    public @Nullable Cover coverOver(Scene scene) {
        return dm()
                ? null
                : new Cover(
                        scene.fog(), scene.get(Sight.KIND).on() ? area(scene).wallIndex() : null);
    }

    /** The scene that a command or request names. One that is not on show is refused like one that never was. */
    public Scene scene(String id) {
        if (dm()) {
            return state.scene(id);
        }
        if (live == null || !live.id().equals(id)) {
            throw Refusal.stale("That scene is not on the table.");
        }
        return live;
    }

    /** The token that a command names. One out of sight is refused like one that never was. */
    public Piece piece(Scene scene, String id) {
        Piece piece = campaign().piece(scene, id);
        if (!sees(scene, piece)) {
            throw Refusal.missing("token");
        }
        return piece;
    }
}
