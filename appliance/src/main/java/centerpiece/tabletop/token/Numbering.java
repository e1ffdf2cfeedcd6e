package centerpiece.tabletop.token;

import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers namesakes in the order that players first see them, since meeting "Goblin 4" first would give three away. A
 * token that comes into view trades numbers with one that has not, so the DM and the players always use the same names.
 */
public final class Numbering {
    private static final Comparator<Token> READING_ORDER = Comparator.<Token>comparingDouble(
                    token -> token.at().y())
            .thenComparingDouble(token -> token.at().x())
            .thenComparing(Token::id);

    private Numbering() {}

    /** Takes the scene on show, and the one on show before the change. */
    public static Scene settle(Scene live, @Nullable Scene before) {
        var cover = Visibility.Cover.of(live);
        Stream<Token> candidates = before != null && cover.equals(Visibility.Cover.of(before))
                ? live.tokens().changedSince(before.tokens()).stream()
                        .flatMap(id -> Stream.ofNullable(live.tokens().get(id)))
                : live.tokens().values();
        Scene scene = live;
        for (Token token : candidates
                .filter(token -> !token.seen() && cover.exposes(token))
                .sorted(READING_ORDER)
                .toList()) {
            scene = introduce(scene, scene.token(token.id()));
        }
        return scene;
    }

    static int lowestFree(Scene scene, String name) {
        return lowestFree(namesakes(scene, name).stream());
    }

    private static Scene introduce(Scene scene, Token token) {
        if (token.creature().is(Look.Kind.PLAYER)) {
            return scene.with(token.numbered(1, true));
        }
        List<Token> namesakes = namesakes(scene, token.look().name());
        int number = lowestFree(namesakes.stream().filter(Token::seen));
        return namesakes.stream()
                .filter(other -> other.number() == number)
                .findFirst()
                .map(other -> scene.with(other.numbered(token.number(), false)))
                .orElse(scene)
                .with(token.numbered(number, true));
    }

    private static List<Token> namesakes(Scene scene, String name) {
        return scene.tokens()
                .values()
                .filter(token ->
                        token.look().name().equals(name) && !token.creature().is(Look.Kind.PLAYER))
                .toList();
    }

    private static int lowestFree(Stream<Token> tokens) {
        var used = new BitSet();
        tokens.forEach(token -> used.set(token.number()));
        return used.nextClearBit(1);
    }
}
