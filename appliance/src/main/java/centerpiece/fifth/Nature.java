package centerpiece.fifth;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What kind of creature it is, as far as any rule asks.
 *
 * @param blindFeet how far its blindsight reaches, and {@code trueFeet} its truesight
 * @param devilFeet how far it sees in magical darkness
 * @param darkFeet how far it sees in the dark
 */
public record Nature(Set<Circumstance> is, int blindFeet, int trueFeet, int devilFeet, int darkFeet) {

    /** A token with only a name is whatever a rule wants it to be. */
    public static final Nature UNKNOWN = new Nature(Set.of(), 0, 0, 0, Integer.MAX_VALUE);

    public static final Nature PERSON = new Nature(Set.of(Circumstance.NOT_BEAST), 0, 0, 0, 0);

    private static final Pattern TYPE = Pattern.compile(
            "\\b(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern BLINDSIGHT = Pattern.compile("blindsight (\\d{1,3})", Pattern.CASE_INSENSITIVE);
    private static final Pattern TRUESIGHT = Pattern.compile("truesight (\\d{1,3})", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNIMPEDED =
            Pattern.compile("darkvision (\\d{1,3}) ?\\w{1,4}\\.? \\(unimpeded", Pattern.CASE_INSENSITIVE);

    private static final Pattern DARKVISION = Pattern.compile("darkvision (\\d{1,3})", Pattern.CASE_INSENSITIVE);

    public static Nature of(StatBlock block) {
        Set<Circumstance> is = EnumSet.noneOf(Circumstance.class);
        TYPE.matcher(block.kind())
                .results()
                .findFirst()
                .map(found -> found.group(1).toLowerCase(Locale.ROOT))
                .ifPresent(type -> {
                    is.addAll(List.of(Circumstance.NOT_HUMANOID, Circumstance.NOT_BEAST));
                    switch (type) {
                        case "humanoid" -> is.remove(Circumstance.NOT_HUMANOID);
                        case "beast" -> is.remove(Circumstance.NOT_BEAST);
                        case "undead" -> is.addAll(List.of(Circumstance.UNDEAD, Circumstance.OTHERWORLDLY));
                        case "fiend" -> is.addAll(List.of(Circumstance.FIEND, Circumstance.OTHERWORLDLY));
                        case "aberration" -> is.addAll(List.of(Circumstance.ABERRATION, Circumstance.OTHERWORLDLY));
                        case "celestial", "elemental", "fey" -> is.add(Circumstance.OTHERWORLDLY);
                        case "construct" -> is.add(Circumstance.CONSTRUCT);
                        case "plant" -> is.add(Circumstance.PLANT);
                        default -> {}
                    }
                });
        if (block.defences().conditionImmunities().contains(ConditionId.CHARMED)) {
            is.add(Circumstance.UNCHARMABLE);
        }
        if (block.defences().conditionImmunities().contains(ConditionId.EXHAUSTION)) {
            is.add(Circumstance.SLEEPLESS);
        }
        boolean devilsSight =
                block.actions().stream().anyMatch(action -> action.name().matches("(?i)Devil.?s Sight"));
        return new Nature(
                is,
                feet(block, BLINDSIGHT),
                feet(block, TRUESIGHT),
                Math.max(feet(block, TRUESIGHT), feet(block, devilsSight ? DARKVISION : UNIMPEDED)),
                feet(block, DARKVISION));
    }

    /** How far it finds an invisible creature. */
    public int senseFeet() {
        return Math.max(blindFeet, trueFeet);
    }

    private static int feet(StatBlock block, Pattern sense) {
        return block.details().stream()
                .flatMap(detail -> sense.matcher(detail.text()).results())
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElse(0);
    }
}
