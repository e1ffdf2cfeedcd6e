package centerpiece.tabletop.token;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.Modifier;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.light.LightViews;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class TokenViews implements FeatureViews {

    /** {@code movable}: by its player, or on the panel. */
    @Key("token/")
    record TokenView(
            String label,
            int number,
            Look look,
            double span,
            Stats.@Nullable Health health,
            List<String> conditions,
            boolean dead,
            boolean locked,
            boolean movable,
            boolean down,
            @Nullable String keeper)
            implements View {}

    /** Apart from the token, so that a move sends nothing else. */
    @Key("place/")
    record PlaceView(double x, double y) implements View {}

    /** The DM's side of a token on the desk. {@code exposed}: whether players see it when its scene is live. */
    @Key("secret/")
    record SecretView(
            Stats stats,
            List<Condition> conditions,
            boolean hidden,
            boolean exposed,
            @Nullable String target,
            @Nullable String block)
            implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        board.groups().forEach(group -> views.parts(group.around(), group.buckets(), TokenViews::bucket));
    }

    /** A player's own token, where the public view leaves it out. */
    @Override
    public void forOne(Visibility visibility, Views views) {
        Piece own = visibility.own();
        if (own != null && !visibility.area(requireNonNull(visibility.live())).exposes(own)) {
            draw(Side.LIVE, own, views);
        }
    }

    private static void bucket(Board.Surroundings around, Map<String, Token> tokens, Views views) {
        for (Piece piece : around.pieces(tokens)) {
            draw(around.side(), piece, views);
            if (around.side() == Side.DESK) {
                Token.Own own = piece.token().own();
                Creature creature = piece.creature();
                LightViews.senses(piece.id(), creature, views);
                views.put(
                        piece.id(),
                        new SecretView(
                                creature.stats(),
                                creature.conditions(),
                                piece.token().hidden(),
                                around.area().exposes(piece),
                                piece.token().target(),
                                own == null
                                        ? null
                                        : around.monsters()
                                                .require(own.monster(), "monster")
                                                .block()));
            }
        }
    }

    private static void draw(Side side, Piece token, Views views) {
        Creature creature = token.creature();
        List<String> conditions = creature.conditions().isEmpty()
                ? List.of()
                : creature.conditions().stream().map(Condition::name).toList();
        String key = side.key(token.id());
        views.put(key, new PlaceView(token.at().x(), token.at().y()));
        views.put(
                key,
                new TokenView(
                        token.label(),
                        token.token().number(),
                        token.look(),
                        token.look().size().span,
                        creature.is(Look.Kind.ITEM) ? null : creature.stats().health(),
                        conditions,
                        creature.dead(),
                        creature.locked(),
                        (token.isCharacter() || token.token().keeper() != null)
                                && !creature.locked()
                                && !creature.cannot(Modifier.Stat.MOVING),
                        creature.atZero(),
                        token.token().keeper()));
    }
}
