package centerpiece.tabletop.state;

import centerpiece.game.Identity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map, a picture or a blank grid, with all that stands on it. A new part needs a component here, a field of the draft
 * and its rows in {@code CampaignRows}; undo finds it by itself.
 */
public record Scene(
        String id,
        Setting setting,
        Grid grid,
        Fog fog,
        Shelf<Token> tokens,
        Layout layout,
        Combat combat,
        Marks marks,
        Staging staging)
        implements Piecewise {

    public static Scene of(String id, Setting setting, Grid grid, boolean revealed) {
        Fog fog = Fog.filled(Lattice.over(grid, setting.width(), setting.height()), revealed);
        return new Scene(id, setting, grid, fog, Shelf.empty(), Layout.NONE, Combat.NONE, Marks.NONE, Staging.NONE);
    }

    /** A scene while it is being changed. */
    public static final class Draft {
        public Setting setting;
        public Grid grid;
        public Fog fog;
        public Shelf<Token> tokens;
        public Layout layout;
        public Combat combat;
        public Marks marks;
        public Staging staging;

        private Draft(Scene scene) {
            setting = scene.setting;
            grid = scene.grid;
            fog = scene.fog;
            tokens = scene.tokens;
            layout = scene.layout;
            combat = scene.combat;
            marks = scene.marks;
            staging = scene.staging;
        }
    }

    public Scene edit(Consumer<Draft> change) {
        var draft = new Draft(this);
        change.accept(draft);
        return new Scene(
                id,
                draft.setting,
                draft.grid,
                draft.fog,
                draft.tokens,
                draft.layout,
                draft.combat,
                draft.marks,
                draft.staging);
    }

    public Token token(@Nullable String tokenId) {
        return tokens.require(tokenId, "token");
    }

    public Scene with(Token token) {
        return Identity.same(tokens.get(token.id()), token)
                ? this
                : edit(draft -> draft.tokens = tokens.with(token.id(), token));
    }

    public Scene with(Layout next) {
        return edit(draft -> draft.layout = next);
    }

    public Scene withCombat(Combat next) {
        return edit(draft -> draft.combat = next);
    }

    public Scene without(String tokenId) {
        return withoutCombatant(tokenId).edit(draft -> draft.tokens = tokens.with(tokenId, null));
    }

    public Scene withoutCombatant(String tokenId) {
        return withCombat(combat.without(tokenId, this::isStanding));
    }

    /** Whether a token is on the scene and not dead, and so takes its turns. */
    public boolean isStanding(String tokenId) {
        Token token = tokens.get(tokenId);
        return token != null && !token.creature().dead();
    }

    /** Where a token comes to rest when it is let go here: on the picture, and on the grid if that snaps. */
    public Point resting(Point wanted, Look.Size size) {
        Point inside = inside(wanted);
        return inside(grid.snap() ? grid.snapped(inside, size.span) : inside).rounded();
    }

    /** Its walls as tokens meet them, also on a scene that nobody is looking at. */
    public Barriers barriers() {
        Barriers known = layout.vision().barriers();
        return known.describes(layout.walls(), fog.lattice()) ? known : new Barriers(layout.walls(), fog.lattice());
    }

    /** How many squares of fog it holds, or will once that is painted on the grid as it is now. */
    public long squares() {
        return Math.max(
                fog.lattice().squares(),
                Lattice.over(grid, setting.width(), setting.height()).squares());
    }

    public Point inside(Point point) {
        return new Point(
                Math.clamp(point.x(), 0, setting.width() - 0.5), Math.clamp(point.y(), 0, setting.height() - 0.5));
    }
}
