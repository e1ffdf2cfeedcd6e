package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.Ability;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Skill;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a stat block above its traits, taken a line at a time. */
final class Header {
    private static final int MAX_FIELD = 4000;
    private static final Pattern FIRST_NUMBER = pattern("^([+-]?\\d{1,6})\\b");
    private static final Pattern HIT_DICE = pattern("(" + Terms.DICE + ")");
    private static final Pattern SCORE_LINE = pattern("(?:" + Terms.ABILITY + "|stat|score|mod|save|[-+\\d(): ,])++");
    private static final Pattern SCORE =
            pattern(Terms.ABILITY + ":? (\\d{1,2})\\b(?: \\(?[+-]?\\d{1,2}\\)? ([+-]?\\d{1,2})\\b)?");
    private static final Pattern BARE_SCORE = pattern("(?<![-+(\\d])\\d{1,2}\\b");
    private static final Pattern SAVE = pattern(Terms.ABILITY + " ?([+-] ?\\d{1,2})");
    private static final Pattern SKILL = pattern(Terms.anyOf(Skill.class) + " ?([+-] ?\\d{1,2})");
    private static final Pattern RATING = pattern("^(\\d{1,2}(?:/\\d)?)");
    private static final Pattern XP = pattern("\\((?:XP )?(\\d[\\d,]{0,8})");
    private static final Pattern TYPE = pattern(Terms.anyOf(DamageType.class));
    /** Such as "from nonmagical attacks", which the DM must judge. */
    private static final Pattern PROVISO = pattern("nonmagical|non-magical|\\bfrom\\b|while|chosen|\\(");

    private static final Pattern PHYSICAL = pattern("bludgeoning|piercing|slashing");

    private final Map<Field, String> fields = new EnumMap<>(Field.class);
    private final StringBuilder scoreText = new StringBuilder();
    private @Nullable Field last;

    /** False if the line is neither a field nor part of the scores. */
    boolean take(String line) {
        Field field = Field.of(line);
        if (field != null) {
            put(field, (fields.containsKey(field) ? value(field) + "; " : "") + field.valueIn(line));
        } else if (!awaitsValue() && SCORE_LINE.matcher(line).matches()) {
            scoreText.append(' ').append(line);
        } else {
            return false;
        }
        last = field;
        return true;
    }

    /** Joins a line to the field that a PDF's column cut short. False if there is none. */
    boolean carryOn(String line) {
        if (last == null || (!awaitsValue() && (last == Field.CHALLENGE || last == Field.PROFICIENCY))) {
            return false;
        }
        put(last, (value(last) + " " + line).strip());
        return true;
    }

    private void put(Field field, String value) {
        Require.between(Words.of("The length of {0}", Terms.label(field)), value.length(), 0, MAX_FIELD);
        fields.put(field, value);
    }

    private boolean awaitsValue() {
        return last != null && value(last).isEmpty();
    }

    String value(Field field) {
        return fields.getOrDefault(field, "");
    }

    StatBlock block(String name, String kind) {
        boolean noArmour = Terms.find(FIRST_NUMBER, value(Field.AC)).isEmpty();
        if (Terms.find(FIRST_NUMBER, value(Field.HP)).isEmpty()) {
            throw Refusal.invalid(
                    noArmour ? "It has no armour class (AC) and no hit points (HP)." : "It has no hit points (HP).");
        }
        if (noArmour) {
            throw Refusal.invalid("It has no armour class (AC).");
        }
        List<MatchResult> named = SCORE.matcher(scoreText).results().toList();
        List<Integer> scores = scores(named);
        String challenge = Terms.find(RATING, value(Field.CHALLENGE)).orElse("");
        return new StatBlock(
                name,
                kind,
                Terms.number(FIRST_NUMBER, value(Field.AC)).orElseThrow(),
                Terms.number(FIRST_NUMBER, value(Field.HP).replace(",", "")).orElse(0),
                Terms.find(HIT_DICE, value(Field.HP)).map(Terms::formula).orElse(null),
                Terms.number(FIRST_NUMBER, value(Field.INITIATIVE)).orElse(Ability.modifier(Ability.DEX.among(scores))),
                value(Field.SPEED),
                scores,
                saves(scores, named),
                SKILL.matcher(value(Field.SKILLS))
                        .results()
                        .map(skill -> new StatBlock.SkillBonus(
                                Terms.constant(Skill.class, skill.group(1)), Terms.number(skill.group(2))))
                        .toList(),
                new Defences(
                        types(Field.RESISTANCES),
                        types(Field.IMMUNITIES),
                        types(Field.VULNERABILITIES),
                        Terms.all(ConditionId.class, Effects.CONDITION, value(Field.IMMUNITIES))),
                challenge,
                Terms.number(XP, value(Field.CHALLENGE)).orElse(Challenge.xp(challenge)),
                0,
                0,
                details(),
                List.of());
    }

    /** Each score follows its name, or all six follow a row of names. */
    private List<Integer> scores(List<MatchResult> named) {
        if (scoreText.isEmpty()) {
            return Collections.nCopies(6, 10);
        }
        Map<Ability, Integer> byName = new EnumMap<>(Ability.class);
        named.forEach(score -> byName.put(Terms.ability(score.group(1)), Terms.number(score.group(2))));
        List<Integer> scores = byName.size() == 6
                ? List.copyOf(byName.values())
                : BARE_SCORE
                        .matcher(scoreText)
                        .results()
                        .map(score -> Terms.number(score.group()))
                        .toList();
        if (scores.size() != 6) {
            throw Refusal.invalid("It has {0} ability scores, and needs six.", scores.size());
        }
        return scores;
    }

    private List<Integer> saves(List<Integer> scores, List<MatchResult> named) {
        Map<Ability, Integer> saves = new EnumMap<>(Ability.class);
        for (Ability ability : Ability.values()) {
            saves.put(ability, Ability.modifier(ability.among(scores)));
        }
        if (named.size() == 6) {
            named.stream()
                    .filter(score -> score.group(3) != null)
                    .forEach(score -> saves.put(Terms.ability(score.group(1)), Terms.number(score.group(3))));
        }
        SAVE.matcher(value(Field.SAVES))
                .results()
                .forEach(save -> saves.put(Terms.ability(save.group(1)), Terms.number(save.group(2))));
        return List.copyOf(saves.values());
    }

    private List<DamageType> types(Field field) {
        String always = Stream.of(value(field).split(";", -1))
                .map(part ->
                        PROVISO.matcher(part).find() ? PHYSICAL.matcher(part).replaceAll("") : part)
                .collect(Collectors.joining(";"));
        return Terms.all(DamageType.class, TYPE, always);
    }

    private List<StatBlock.Detail> details() {
        List<StatBlock.Detail> details = new ArrayList<>();
        for (Field field : List.of(Field.RESISTANCES, Field.IMMUNITIES, Field.VULNERABILITIES)) {
            if (PROVISO.matcher(value(field)).find()) {
                details.add(new StatBlock.Detail(Terms.label(field), value(field)));
            }
        }
        for (Field field : List.of(Field.GEAR, Field.SENSES, Field.LANGUAGES)) {
            if (!value(field).isEmpty()) {
                details.add(new StatBlock.Detail(Terms.label(field), value(field)));
            }
        }
        return List.copyOf(details);
    }
}
