package centerpiece.pov;

import centerpiece.game.Require;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The two ends of a scale. */
public record PovCard(String left, String right) {
    static final int MAX_END = 80;

    /** The cards as a deck keeps them: checked, and each once. */
    public static List<PovCard> kept(List<PovCard> cards) {
        Map<String, PovCard> byKey = new LinkedHashMap<>();
        cards.stream().map(PovCard::checked).forEach(card -> byKey.putIfAbsent(card.key(), card));
        return List.copyOf(byKey.values());
    }

    PovCard checked() {
        return new PovCard(Require.line("The left end", left, MAX_END), Require.line("The right end", right, MAX_END));
    }

    /** The same for a card that is only turned round or capitalised differently. */
    String key() {
        String one = left.toLowerCase(Locale.ROOT);
        String other = right.toLowerCase(Locale.ROOT);
        return one.compareTo(other) <= 0 ? one + "\n" + other : other + "\n" + one;
    }
}
