package centerpiece.tabletop.state;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tabletop's whole state.
 *
 * @param desk the scene that the DM is looking at
 *
 * @param claims seats that ask for a character that is not free
 * @param players by campaign id
 */
public record Tabletop(
        Campaign campaign,
        History history,
        @Nullable String desk,
        boolean blackout,
        boolean panelFrozen,
        List<Claim> claims,
        Map<String, Players> players,
        Map<Held, Drag> drags,
        Overlays overlays,
        Stage stage,
        Bookcase bookcase) {

    public record Claim(String seat, String hero) {}

    /** What keeps a token from following a player's hand. */
    public enum Halt {
        WALL,
        FOG,
        TRAP
    }

    /** A character's token has the same id on every scene, so the id alone does not say which is in hand. */
    public record Held(String scene, String token) {}

    /** A token in someone's hand, and how far it has come from where it stands. */
    public record Drag(
            Actor hand, Point at, int feet, @Nullable Halt halt) {}

    public static Tabletop of(Campaign campaign) {
        return new Tabletop(
                campaign,
                History.EMPTY,
                campaign.live(),
                false,
                false,
                List.of(),
                Map.of(),
                Map.of(),
                Overlays.NONE,
                Stage.NEW,
                Bookcase.NEW);
    }

    /** The state while it is being changed. */
    public static final class Draft {
        public Campaign campaign;
        public History history;
        public @Nullable String desk;
        public boolean blackout;
        public boolean panelFrozen;

        public List<Claim> claims;
        public Map<String, Players> players;
        public Map<Held, Drag> drags;
        public Overlays overlays;
        public Stage stage;
        public Bookcase bookcase;

        private Draft(Tabletop state) {
            campaign = state.campaign;
            history = state.history;
            desk = state.desk;
            blackout = state.blackout;
            panelFrozen = state.panelFrozen;

            claims = state.claims;
            players = state.players;
            drags = state.drags;
            overlays = state.overlays;
            stage = state.stage;
            bookcase = state.bookcase;
        }
    }

    public Tabletop edit(Consumer<Draft> change) {
        var draft = new Draft(this);
        change.accept(draft);
        return new Tabletop(
                draft.campaign,
                draft.history,
                draft.desk,
                draft.blackout,
                draft.panelFrozen,
                draft.claims,
                draft.players,
                draft.drags,
                draft.overlays,
                draft.stage,
                draft.bookcase);
    }

    public Tabletop with(Campaign next) {
        return edit(draft -> draft.campaign = next);
    }

    public Tabletop with(Scene scene) {
        return with(campaign.with(scene));
    }

    public Tabletop with(Stage next) {
        return edit(draft -> draft.stage = next);
    }

    /** Of the open campaign. */
    public Players playing() {
        return players.getOrDefault(bookcase.open(), Players.NONE);
    }

    public Tabletop with(Players next) {
        return edit(draft -> draft.players = Copies.with(players, bookcase.open(), next));
    }

    /** The open campaign or a closed one. */
    public Campaign campaign(String id) {
        bookcase.name(id);
        return bookcase.closed().getOrDefault(id, campaign);
    }

    public Scene scene(String id) {
        return campaign.scene(id);
    }

    public @Nullable Scene deskScene() {
        return campaign.scenes().get(desk);
    }

    public @Nullable Hero heroOf(Actor actor) {
        return actor.seat() == null
                ? null
                : campaign.heroes().get(playing().holders().get(actor.seat()));
    }

    public Hero requireHero(Actor actor) {
        Hero hero = heroOf(actor);
        if (hero == null) {
            throw Refusal.forbidden("Log in as a character first.");
        }
        return hero;
    }

    /** The media of every campaign, and those that undo or redo could bring back. */
    public Set<String> media() {
        Set<String> names = new HashSet<>(campaign.media());
        history.campaigns().forEach(old -> names.addAll(old.media()));
        bookcase.closed().values().forEach(closed -> names.addAll(closed.media()));

        return names;
    }
}
