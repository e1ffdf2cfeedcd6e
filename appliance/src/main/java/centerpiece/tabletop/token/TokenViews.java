package centerpiece.tabletop.token;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

public final class TokenViews {
    private TokenViews() {}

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
            boolean movable)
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
            @Nullable String target) implements View {}

    @Key("monster/")
    record MonsterView(String id, Look look, Stats stats) implements View {}

    private record Bucket(Visibility.Cover cover, Map<String, Token> tokens) {}

    public static void forAll(Visibility sight, Views views) {
        byBucket(sight.live(), views, TokenViews::exposed);
    }

    /** A player's own token, where the public view leaves it out. */
    public static void forPlayer(Visibility sight, Views views) {
        Scene live = sight.live();
        Token own = live == null ? null : live.tokens().get(sight.hero());
        if (live != null && own != null && !Visibility.Cover.of(live).exposes(own)) {
            draw(Side.LIVE, own, views);
        }
    }

    public static void forDm(Tabletop state, Views views) {
        byBucket(state.deskScene(), views, TokenViews::everything);
        views.part(state.campaign().monsters(), TokenViews::monsters);
    }

    private static void byBucket(@Nullable Scene scene, Views views, BiConsumer<Bucket, Views> draw) {
        if (scene != null) {
            var cover = Visibility.Cover.of(scene);
            scene.tokens().buckets().forEach(tokens -> views.part(new Bucket(cover, tokens), draw));
        }
    }

    private static void exposed(Bucket bucket, Views views) {
        for (Token token : bucket.tokens().values()) {
            if (bucket.cover().exposes(token)) {
                draw(Side.LIVE, token, views);
            }
        }
    }

    private static void everything(Bucket bucket, Views views) {
        for (Token token : bucket.tokens().values()) {
            draw(Side.DESK, token, views);
            Creature creature = token.creature();
            views.put(
                    token.id(),
                    new SecretView(
                            creature.stats(),
                            creature.conditions(),
                            token.hidden(),
                            bucket.cover().exposes(token),
                            token.target()));
        }
    }

    private static void monsters(Shelf<Creature> monsters, Views views) {
        monsters.forEach((id, monster) -> views.put(id, new MonsterView(id, monster.look(), monster.stats())));
    }

    private static void draw(Side side, Token token, Views views) {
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
                        token.number(),
                        token.look(),
                        token.look().size().span,
                        creature.is(Look.Kind.ITEM) ? null : creature.stats().health(),
                        conditions,
                        creature.dead(),
                        creature.locked(),
                        creature.is(Look.Kind.PLAYER) && !creature.locked()));
    }
}
