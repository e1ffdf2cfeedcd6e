package centerpiece.cli;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.StatBlock;
import centerpiece.formats.monsters.MonsterFile;
import centerpiece.reference.Reference;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What {@code check --as monsters} prints. A trait is listed only if it can be rolled. */
record MonsterReport(String kind, List<Creature> monsters) {
    record Creature(String name, int ac, int hp, List<Roll> actions) {}

    @JsonInclude(JsonInclude.Include.ALWAYS)
    record Roll(
            String name,
            @Nullable Integer toHit,
            @Nullable String damage,
            @Nullable Integer saveDc) {}

    static MonsterReport of(String text) {
        return new MonsterReport(
                "monsters",
                MonsterFile.read(text, Reference.spells()).all().stream()
                        .map(monster -> creature(monster.block()))
                        .toList());
    }

    private static Creature creature(StatBlock block) {
        return new Creature(
                block.name(),
                block.ac(),
                block.hp(),
                block.actions().stream()
                        .filter(action -> action.timing() != Action.Timing.TRAIT
                                || !action.effects().isEmpty())
                        .map(MonsterReport::roll)
                        .toList());
    }

    private static Roll roll(Action action) {
        return new Roll(
                action.name(),
                number(action, ActionEffect::isAttack),
                action.effects().stream()
                        .filter(effect -> !effect.helps() && !effect.damage().isEmpty())
                        .map(effect -> effect.damage().getFirst().dice())
                        .findFirst()
                        .orElse(null),
                number(action, effect -> effect.save() != null));
    }

    private static @Nullable Integer number(Action action, Predicate<ActionEffect> kind) {
        return action.effects().stream()
                .filter(kind)
                .map(ActionEffect::number)
                .findFirst()
                .orElse(null);
    }
}
