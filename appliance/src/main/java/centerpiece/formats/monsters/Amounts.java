package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damage and healing, as a stat block writes them. */
final class Amounts {
    /** A pattern to match it has the groups {@code dice}, {@code bare} and {@code flat}. */
    static final String AMOUNT =
            "\\b(?:\\d{1,4} ?\\( ?(?<dice>" + Terms.DICE + ") ?\\)|(?<bare>" + Terms.DICE + ")|(?<flat>\\d{1,4}))";

    /** It has the group {@code type} too. */
    static final String DAMAGE =
            AMOUNT + " (?:(?<type>" + Terms.anyOf(DamageType.class) + ")(?: damage)?|damage(?! or more))";

    static final Pattern ANY = pattern(DAMAGE);

    private static final Pattern JOINED = pattern("(?:plus|and) $");
    private static final Pattern ONLY_IF = pattern(" (?:if|when|with advantage)\\b");
    private static final Pattern LATER = pattern("(?:start|end) of each|\\bevery\\b|\\ban extra\\b");

    /** In one sentence. Each is judged by all the words round it, which takes time by the square of their number. */
    private static final int MOST = 16;

    private Amounts() {}

    /** Takes that of the first sentence that deals any at once. */
    static List<Damage> take(Unread outcome) {
        for (Unread sentence : outcome.sentences()) {
            List<MatchResult> dealt = new ArrayList<>();
            for (MatchResult found : sentence.all(ANY).stream().limit(MOST).toList()) {
                String before =
                        sentence.between(sentence.start(), found.start()).toString();
                String after = sentence.between(found.end(), sentence.end()).toString();
                if (LATER.matcher(before).find()
                        || LATER.matcher(after.split(",", 2)[0]).find()) {
                    break;
                }
                if (dealt.isEmpty()
                        || (JOINED.matcher(before).find()
                                && !ONLY_IF.matcher(after).lookingAt())) {
                    dealt.add(found);
                }
            }
            if (!dealt.isEmpty()) {
                dealt.forEach(sentence::strike);
                return dealt.stream().map(Amounts::damage).toList();
            }
        }
        return List.of();
    }

    static Damage damage(MatchResult found) {
        return new Damage(
                amount(found),
                found.group("type") == null ? null : Terms.constant(DamageType.class, found.group("type")));
    }

    static String amount(MatchResult found) {
        return Terms.formula(requireNonNullElse(
                found.group("dice") != null ? found.group("dice") : found.group("bare"), found.group("flat")));
    }
}
