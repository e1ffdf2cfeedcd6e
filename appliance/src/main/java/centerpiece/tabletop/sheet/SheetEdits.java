package centerpiece.tabletop.sheet;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.game.Copies;
import centerpiece.game.Listed;
import centerpiece.game.Refusal;
import java.util.Arrays;
import java.util.List;

/** Changes one thing on a sheet. */
final class SheetEdits {
    private SheetEdits() {}

    static CharacterSheet apply(CharacterSheet sheet, SheetCommand.OneThing edit) {
        return switch (edit) {
            case SheetCommand.SetScore set ->
                sheet.withScores(Arrays.stream(Ability.values())
                        .map(ability -> ability == set.ability() ? set.score() : ability.among(sheet.scores()))
                        .toList());
            case SheetCommand.TrainSkill train ->
                sheet.withSkills(holding(
                                sheet.skills(), train.skill(), train.training() == SheetCommand.Training.TRAINED))
                        .withExpertise(holding(
                                sheet.expertise(), train.skill(), train.training() == SheetCommand.Training.EXPERT));
            case SheetCommand.SetResistance set ->
                sheet.withResistances(holding(sheet.resistances(), set.type(), set.on()));
            case SheetCommand.TypeFigure type -> {
                List<CharacterSheet.Typed> others = without(sheet.typed(), type.figure());
                yield sheet.withTyped(
                        type.value() == null
                                ? others
                                : Copies.plus(others, new CharacterSheet.Typed(type.figure(), type.value())));
            }
            case SheetCommand.AddAttack add ->
                sheet.withAttacks(Copies.plus(
                        sheet.attacks(),
                        new CharacterSheet.SheetAttack(freeName(sheet, add.name()), add.weapon(), null, null, null)));
            case SheetCommand.EditAttack change -> {
                if (without(sheet.attacks(), change.called()).equals(sheet.attacks())) {
                    throw Refusal.missing("attack");
                }
                yield sheet.withAttacks(sheet.attacks().stream()
                        .map(old -> old.name().equals(change.called()) ? edited(old, change) : old)
                        .toList());
            }
            case SheetCommand.RemoveAttack remove -> sheet.withAttacks(without(sheet.attacks(), remove.called()));
            case SheetCommand.AddCounter add ->
                sheet.withCounters(
                        Copies.plus(without(sheet.counters(), add.counter().name()), add.counter()));
            case SheetCommand.RemoveCounter remove -> sheet.withCounters(without(sheet.counters(), remove.pool()));
        };
    }

    private static CharacterSheet.SheetAttack edited(CharacterSheet.SheetAttack old, SheetCommand.EditAttack change) {
        return new CharacterSheet.SheetAttack(
                requireNonNullElse(change.name(), old.name()),
                old.weapon(),
                change.toHit() == null ? old.toHit() : change.toHit(),
                change.damage() == null
                        ? old.damage()
                        : change.damage().isBlank() ? null : change.damage().strip(),
                change.type() == null ? old.type() : change.type());
    }

    private static String freeName(CharacterSheet sheet, String wanted) {
        List<String> taken =
                sheet.attacks().stream().map(CharacterSheet.SheetAttack::name).toList();
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    private static <T> List<T> holding(List<T> list, T entry, boolean wanted) {
        return list.contains(entry) == wanted
                ? list
                : wanted ? Copies.plus(list, entry) : Copies.minus(list, entry::equals);
    }

    private static <T extends Listed> List<T> without(List<T> list, String name) {
        return Copies.minus(list, entry -> entry.listedAs().equals(name));
    }
}
