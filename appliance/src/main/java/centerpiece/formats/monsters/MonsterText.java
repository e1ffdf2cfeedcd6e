package centerpiece.formats.monsters;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Action;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.tabletop.monster.MonsterCommand.Described;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a monster as the text that {@link MonsterFile} reads, which is how one is edited. */
public final class MonsterText {
    private MonsterText() {}

    public static String of(Described monster, Map<String, Spell> spells) {
        StatBlock block = monster.block();
        var text = new StringBuilder(block.name() + "\n" + block.kind() + "\n");
        fields(monster).forEach((label, value) -> text.append(value.isEmpty() ? "" : label + " " + value + "\n"));
        Action.Timing section = null;
        for (Action action : block.actions()) {
            if (Spellcasting.isExpanded(action, spells)) {
                continue;
            }
            if (action.timing() != section) {
                section = action.timing();
                text.append("\n").append(heading(section, block)).append("\n");
            }
            text.append("**%s%s.** %s\n".formatted(action.name(), uses(action), action.text()));
        }
        return text.toString();
    }

    private static Map<String, String> fields(Described monster) {
        StatBlock block = monster.block();
        Defences defences = block.defences();
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("AC", Integer.toString(block.ac()));
        fields.put("HP", block.hp() + (block.hitDice() == null ? "" : " (" + block.hitDice() + ")"));
        fields.put("Initiative", "%+d".formatted(block.initiative()));
        fields.put("Speed", block.speed());
        for (Ability ability : Ability.values()) {
            fields.put(Terms.label(ability), Integer.toString(ability.among(block.scores())));
        }
        fields.put(
                "Saves",
                list(Stream.of(Ability.values())
                        .filter(ability -> block.save(ability) != Ability.modifier(ability.among(block.scores())))
                        .map(ability -> "%s %+d".formatted(Terms.label(ability), block.save(ability)))));
        fields.put(
                "Skills",
                list(block.skills().stream().map(one -> "%s %+d".formatted(Terms.label(one.skill()), one.bonus()))));
        fields.put("Resistances", labels(defences.resistances(), List.of()));
        fields.put("Immunities", labels(defences.immunities(), defences.conditionImmunities()));
        fields.put("Vulnerabilities", labels(defences.vulnerabilities(), List.of()));
        block.details().forEach(detail -> fields.put(detail.label(), detail.text()));
        fields.put("Token", monster.look().icon() + " " + monster.look().colour());
        boolean usualXp = block.xp() == Challenge.xp(block.challenge());
        fields.put("CR", block.challenge() + (usualXp ? "" : " (XP " + block.xp() + ")"));
        return fields;
    }

    private static String heading(Action.Timing timing, StatBlock block) {
        return switch (timing) {
            case TRAIT -> "Traits";
            case ACTION -> "Actions";
            case BONUS -> "Bonus Actions";
            case REACTION -> "Reactions";
            case LEGENDARY -> "Legendary Actions\nUses: " + block.legendaryActions();
        };
    }

    private static String uses(Action action) {
        if (action.uses() == null || action.name().matches(".*\\((\\d|Recharge).*")) {
            return "";
        }
        int count = action.uses().count();
        return switch (action.uses().per()) {
            case RECHARGE -> " (Recharge " + count + (count < 6 ? "-6)" : ")");
            case SHORT_REST -> " (Recharge after a Short Rest)";
            case DAY -> " (" + count + "/Day)";
            // Its text says so.
            case ROUND -> "";
        };
    }

    private static String labels(List<? extends Enum<?>> first, List<? extends Enum<?>> second) {
        return list(Stream.<Enum<?>>concat(first.stream(), second.stream()).map(Terms::label));
    }

    private static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }
}
