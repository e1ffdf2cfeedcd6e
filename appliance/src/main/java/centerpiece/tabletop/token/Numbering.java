package centerpiece.tabletop.token;

import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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

    static Tabletop settle(Rules.Step step, Tabletop start) {
        Tabletop state = start;
        for (Scene live : Visibility.onShow(start, step.attendance())) {
            state = settle(step, state, live);
        }
        return state;
    }

    private static Tabletop settle(Rules.Step step, Tabletop state, Scene live) {
        Campaign campaign = state.campaign();
        VisibleArea area = VisibleArea.of(state, live);
        Scene before = step.starting()
                ? null
                : Visibility.ofGroupOn(step.before().state(), step.before().attendance(), live.id())
                        .live();
        Stream<Token> candidates = before != null && area.equals(step.before().area(before))
                ? live.tokens().changedSince(before.tokens()).stream()
                        .flatMap(id -> Stream.ofNullable(live.tokens().get(id)))
                : live.tokens().values();
        Scene scene = live;
        for (Token token : candidates
                .filter(token -> !token.seen() && area.exposes(campaign.piece(token)))
                .sorted(READING_ORDER)
                .toList()) {
            scene = introduce(campaign, scene, campaign.piece(scene, token.id()));
        }
        return state.with(scene);
    }

    public static int lowestFree(Campaign campaign, Scene scene, String name) {
        return lowestFree(namesakes(campaign, scene, name).stream());
    }

    public static boolean isFree(Campaign campaign, Scene scene, String name, int number) {
        return namesakes(campaign, scene, name).stream().noneMatch(token -> token.number() == number);
    }

    private static Scene introduce(Campaign campaign, Scene scene, Piece piece) {
        Token token = piece.token().withSeen(true);
        if (piece.isCharacter()) {
            return scene.with(token);
        }
        List<Token> namesakes = namesakes(campaign, scene, piece.look().name());
        int number = lowestFree(namesakes.stream().filter(Token::seen));
        return namesakes.stream()
                .filter(other -> other.number() == number)
                .findFirst()
                .map(other -> scene.with(other.withNumber(token.number())))
                .orElse(scene)
                .with(token.withNumber(number));
    }

    private static List<Token> namesakes(Campaign campaign, Scene scene, String name) {
        return campaign.pieces(scene)
                .filter(piece -> !piece.isCharacter() && piece.look().name().equals(name))
                .map(Piece::token)
                .toList();
    }

    private static int lowestFree(Stream<Token> tokens) {
        var used = new BitSet();
        tokens.forEach(token -> used.set(token.number()));
        return used.nextClearBit(1);
    }
}
