package centerpiece.tabletop.state;

import centerpiece.game.Identity;
import centerpiece.game.MergedByField;
import org.jspecify.annotations.Nullable;

/** A map, a picture or a blank grid, with all that stands on it. It always has a setting, a grid and fog. */
public record Scene(String id, Entities entities) implements Holder<Scene>, MergedByField {
    public static Scene of(String id, Setting setting, Grid grid, boolean revealed) {
        return new Scene(id, Entities.NONE)
                .with(Setting.KIND, setting)
                .with(Grid.KIND, grid)
                .with(Fog.KIND, Fog.filled(Lattice.over(grid, setting.width(), setting.height()), revealed));
    }

    public Setting setting() {
        return get(Setting.KIND);
    }

    public Grid grid() {
        return get(Grid.KIND);
    }

    public Fog fog() {
        return get(Fog.KIND);
    }

    public IdMap<Token> tokens() {
        return all(Token.KIND);
    }

    public Token token(@Nullable String tokenId) {
        return require(Token.KIND, tokenId);
    }

    public Scene with(Token token) {
        return with(Token.KIND, token.id(), token);
    }

    /** Where a token comes to rest when it is let go here: on the picture, and on the grid if that snaps. */
    public Point resting(Point wanted, Look.Size size) {
        Point inside = inside(wanted);
        return inside(grid().snap() ? grid().snapped(inside, size.span) : inside)
                .rounded();
    }

    public Point inside(Point point) {
        Setting setting = setting();
        return new Point(
                Math.clamp(point.x(), 0, setting.width() - 0.5), Math.clamp(point.y(), 0, setting.height() - 0.5));
    }

    @Override
    public Scene holding(Entities next) {
        return Identity.same(next, entities) ? this : new Scene(id, next);
    }

    @Override
    public StoredKind.Home home() {
        return StoredKind.Home.SCENE;
    }
}
