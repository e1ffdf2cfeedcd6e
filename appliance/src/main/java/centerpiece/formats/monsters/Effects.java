package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ActionEffect.How;
import centerpiece.fifth.Area;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what can be rolled in an action's text. What holds only sometimes, or only later, is left for the DM to read. */
final class Effects {
    static final Pattern CONDITION = pattern(Terms.anyOf(ConditionId.class));

    /** Groups: 1 melee or ranged, 2 or 3 the bonus; 4 an ability and 5 its DC, or 6 a DC and 7 its ability. */
    private static final Pattern ROLL = pattern(
            "\\b(Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)?(?: Attack)?(?: Roll)? ?[:.]? ?([+-] ?\\d{1,2})\\b"
                    + "|([+-]\\d{1,2}) to hit(?! with)"
                    + "|" + Terms.ABILITY + " (?:Saving Throw|save) ?:? DC ?(\\d{1,2})\\b(?! plus| ?\\+)"
                    + "|DC ?(\\d{1,2}) " + Terms.ABILITY + " (?:saving throw|save)");

    /** Groups: 1 dice in brackets, 2 bare dice, 3 a plain number. */
    private static final String AMOUNT =
            "\\b(?:\\d{1,4} ?\\( ?(" + Terms.DICE + ") ?\\)|(" + Terms.DICE + ")|(\\d{1,4}))";

    private static final Pattern DAMAGE =
            pattern(AMOUNT + " (?:" + Terms.anyOf(DamageType.class) + "(?: damage)?|damage(?! or more))");
    private static final Pattern HEALING = pattern("\\b(?:re)?gains " + AMOUNT + " (temporary )?(?:hit points|HP)");
    private static final Pattern JOINED = pattern("(?:plus|and) $");
    private static final Pattern ONLY_IF = pattern(" (?:if|when|with advantage)\\b");
    private static final Pattern LATER = pattern("(?:start|end) of each|\\bevery\\b|\\ban extra\\b");
    private static final Pattern FAILURE = pattern("\\bFail(?:ure)?:|First Failure");
    private static final Pattern AFTERWARDS = pattern(
            "Second Fail|Subsequent Fail|Fail(?:ure|s)? by|Success:|Failure or Success|If (?:it|the [a-z ]{1,20}) (?:dies|takes)");
    private static final Pattern HALF = pattern("Success: half|half as much|half (?:damage )?on a succ");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\bft)\\.\\s|\\n");
    private static final Pattern SOMETIMES = pattern("\\bmoved\\b|\\bcharge\\b|\\b0 (?:hit points|HP)|or fewer");
    private static final Pattern NOT_GAINED = pattern("\\([^()]*+\\)|\\b(?:if|while|unless|immun\\w*+) [^,.—]*+"
            + "|(?:no longer|isn't|not|the|an?) \\w++ (?:target|creature|condition ends)|(?:no longer|isn't) \\w++");
    private static final Pattern AREA = pattern(
            "\\b([1-9]\\d{0,2})[- ](?:foot|feet|ft\\.?)(?![- ](?:wide|high))(?:[- ](?:radius|long))?,?"
                    + "(?: \\d{1,3}[- ](?:foot|ft\\.?)[- ](?:wide|high))?[- ](cone|line|cube|sphere|cylinder|emanation|radius)");
    private static final Pattern LINE = pattern("line (?:that is )?([1-9]\\d{0,2}) (?:feet|ft\\.?) long");
    private static final Pattern AROUND = pattern("each [a-z' ]{1,50} within ([1-9]\\d{0,2}) (?:feet|ft\\.?) of");

    /** In one sentence. Each is judged by all the words round it, which takes time by the square of their number. */
    private static final int MOST_AMOUNTS = 16;

    private Effects() {}

    static List<ActionEffect> in(String text) {
        List<MatchResult> rolls = ROLL.matcher(text).results().toList();
        List<ActionEffect> effects = new ArrayList<>();
        for (int i = 0; i < rolls.size(); i++) {
            MatchResult roll = rolls.get(i);
            String rest = text.substring(
                    roll.end(), i + 1 < rolls.size() ? rolls.get(i + 1).start() : text.length());
            boolean isAttack = roll.group(2) != null || roll.group(3) != null;
            effects.add(
                    isAttack ? attack(roll, rest) : save(roll, i == 0 ? text.substring(0, roll.start()) : "", rest));
        }
        return rolls.isEmpty() ? unrolled(text).stream().toList() : List.copyOf(effects);
    }

    private static ActionEffect attack(MatchResult roll, String rest) {
        String outcome = AFTERWARDS.split(rest, 2)[0];
        return ActionEffect.attack(
                        "ranged".equalsIgnoreCase(roll.group(1)),
                        Terms.number(requireNonNullElse(roll.group(2), roll.group(3))),
                        damage(outcome))
                .withConditions(conditions(outcome));
    }

    private static ActionEffect save(MatchResult roll, String before, String rest) {
        Matcher failure = FAILURE.matcher(rest);
        boolean labelled = failure.find();
        String outcome = AFTERWARDS.split(labelled ? rest.substring(failure.end()) : rest, 2)[0];
        List<Damage> damage = damage(outcome);
        return new ActionEffect(
                How.SAVE,
                Terms.number(requireNonNullElse(roll.group(5), roll.group(6))),
                Terms.ability(requireNonNullElse(roll.group(4), roll.group(7))),
                !damage.isEmpty() && HALF.matcher(rest).find(),
                damage,
                conditions(outcome),
                area(before + (labelled ? rest.substring(0, failure.start()) : rest)));
    }

    /** An aura's damage, or healing, which no d20 decides. */
    private static Optional<ActionEffect> unrolled(String text) {
        Matcher damage = DAMAGE.matcher(text);
        if (damage.find() && (damage.group(3) == null || damage.group(4) != null)) {
            return Optional.of(
                    new ActionEffect(How.DAMAGE, 0, null, false, List.of(damageOf(damage)), List.of(), area(text)));
        }
        return HEALING.matcher(text)
                .results()
                .findFirst()
                .map(healing -> new ActionEffect(
                        healing.group(4) == null ? How.HEALING : How.TEMPORARY_HP,
                        0,
                        null,
                        false,
                        List.of(new Damage(amount(healing), null)),
                        List.of(),
                        null));
    }

    /** Of the first sentence that deals any at once. */
    private static List<Damage> damage(String outcome) {
        for (String sentence : SENTENCE_END.split(outcome, -1)) {
            List<Damage> damage = new ArrayList<>();
            Matcher found = DAMAGE.matcher(sentence);
            for (int count = 0; count < MOST_AMOUNTS && found.find(); count++) {
                String before = sentence.substring(0, found.start());
                String after = sentence.substring(found.end());
                boolean later = LATER.matcher(before).find()
                        || LATER.matcher(after.split(",", 2)[0]).find();
                boolean joined =
                        JOINED.matcher(before).find() && !ONLY_IF.matcher(after).lookingAt();
                if (later) {
                    break;
                }
                if (damage.isEmpty() || joined) {
                    damage.add(damageOf(found));
                }
            }
            if (!damage.isEmpty()) {
                return List.copyOf(damage);
            }
        }
        return List.of();
    }

    private static Damage damageOf(MatchResult found) {
        return new Damage(
                amount(found), found.group(4) == null ? null : Terms.constant(DamageType.class, found.group(4)));
    }

    private static String amount(MatchResult found) {
        String dice = found.group(1) != null ? found.group(1) : found.group(2);
        return Terms.formula(requireNonNullElse(dice, found.group(3)));
    }

    private static List<ConditionId> conditions(String outcome) {
        String certain = SENTENCE_END
                .splitAsStream(outcome)
                .takeWhile(sentence -> !SOMETIMES.matcher(sentence).find())
                .collect(Collectors.joining(". "));
        return Terms.all(
                ConditionId.class, CONDITION, NOT_GAINED.matcher(certain).replaceAll(""));
    }

    private static @Nullable Area area(String text) {
        Matcher area = AREA.matcher(text);
        if (area.find()) {
            Area.Form form = switch (area.group(2).toLowerCase(Locale.ROOT)) {
                case "cylinder", "radius" -> Area.Form.SPHERE;
                default -> Terms.constant(Area.Form.class, area.group(2));
            };
            return new Area(form, Terms.number(area.group(1)));
        }
        return Terms.number(LINE, text)
                .map(feet -> new Area(Area.Form.LINE, feet))
                .or(() -> Terms.number(AROUND, text).map(feet -> new Area(Area.Form.EMANATION, feet)))
                .orElse(null);
    }
}
