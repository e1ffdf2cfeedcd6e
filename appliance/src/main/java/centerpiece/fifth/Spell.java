package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Listed;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * @param level 0 for a cantrip
 * @param effects at its own level, with 0 for each attack's bonus and save's DC
 * @param growth dice that join each effect's first roll for each slot level above its own, or for a cantrip at levels 5, 11 and 17
 * @param growing the types of damage that those dice join instead, where it is not the first roll alone
 * @param addsModifier whether the caster's ability modifier joins the first roll too
 * @param leftToDm what the box does not do of it: empty if it does all, and null in a copy from before the box said
 * @param longer how long it lasts with a higher slot
 * @param wider feet that its area gains for each higher slot level
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Spell(
        String id,
        String name,
        int level,
        String school,
        List<String> classes,
        Action.Timing timing,
        String castingTime,
        String range,
        String components,
        String duration,
        boolean concentration,
        boolean ritual,
        String summary,
        List<ActionEffect> effects,
        @Nullable String growth,
        @Nullable List<DamageType> growing,
        boolean addsModifier,
        @Nullable String leftToDm,
        @Nullable List<Longer> longer,
        @Nullable Integer wider,
        @Nullable Summon summon)
        implements Checked, Listed {
    /** The id of one that someone at the table wrote. */
    public static final String HOME_MADE = "home-made";

    private static final Pattern FEET = Pattern.compile("(\\d{1,4}) f");

    public record Caster(int level, int modifier, int attackBonus, int saveDc) {
        int numberFor(ActionEffect effect) {
            return effect.isAttack() ? attackBonus : effect.save() == null ? 0 : saveDc;
        }
    }

    /** @param unheld true if it needs no concentration from this slot on */
    public record Longer(
            int slot,
            int rounds,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean unheld) {}

    @Override
    public String listedAs() {
        return name;
    }

    @Override
    public void check() {
        Require.between("A spell's level", level, 0, 9);
        Require.between(
                "The number of a spell's damage rolls",
                effects.stream().mapToInt(effect -> effect.damage().size()).sum(),
                0,
                12);
        if (growth != null) {
            new Damage(growth, null).check();
        }
        Require.between("An area's size in feet", requireNonNullElse(wider, 0), 0, 100);
        Require.between("The number of durations", longer == null ? 0 : longer.size(), 0, 9);
        if (summon != null) {
            summon.block().check();
        }
        if (growing != null) {
            Require.between("The number of damage rolls", growing.size(), 0, 6);
        }
    }

    public Action castBy(Caster caster, int slotLevel) {
        int steps = level == 0 ? (caster.level() + 1) / 6 : Math.max(0, slotLevel - level);
        return new Action(
                name,
                timing,
                summary,
                effects.stream()
                        .map(effect -> filledIn(effect, caster, Math.min(steps, level == 0 ? 3 : 9)))
                        .toList(),
                null,
                id,
                concentration
                        && Stream.ofNullable(longer)
                                .flatMap(List::stream)
                                .noneMatch(one -> one.slot <= slotLevel && Boolean.TRUE.equals(one.unheld)),
                null,
                leftToDm == null
                        ? "This is an old copy of the spell, and may do too little. Update it under Tokens."
                        : leftToDm.isEmpty() ? null : leftToDm);
    }

    private ActionEffect filledIn(ActionEffect effect, Caster caster, int steps) {
        List<Damage> damage = new ArrayList<>();
        for (Damage roll : effect.damage()) {
            boolean first = damage.isEmpty();
            boolean grows = growing == null ? first : growing.stream().anyMatch(type -> type == roll.type());
            String more = (grows && growth != null ? ("+" + growth).repeat(steps) : "")
                    + (first && addsModifier ? DiceSums.signed(caster.modifier()) : "");
            damage.add(first || grows ? new Damage(DiceSums.tidy(roll.dice() + more), roll.type()) : roll);
        }
        return effect.withDamage(List.copyOf(damage))
                .withExtras(effect.extras() == null ? null : filledIn(effect.extras(), caster, steps))
                .withArea(
                        effect.area() == null || wider == null
                                ? effect.area()
                                : new Area(effect.area().form(), effect.area().feet() + wider * steps))
                .withNumber(caster.numberFor(effect));
    }

    private Extras filledIn(Extras extras, Caster caster, int steps) {
        Trait trait = extras.trait();
        String more =
                extras.ways().contains(Extras.Way.LATER_GROWS) && growth != null ? ("+" + growth).repeat(steps) : "";
        Function<Trigger, Trigger> grown = trigger -> {
            Damage own = trigger.damage();
            String bonus = addsModifier && trigger.does() == Trigger.Does.TEMPORARY_HP
                    ? DiceSums.signed(Math.max(0, caster.modifier()))
                    : "";
            return own == null
                    ? trigger
                    : new Trigger(
                            trigger.at(),
                            trigger.does(),
                            new Damage(DiceSums.tidy(own.dice() + more + bonus), own.type()),
                            trigger.stoppedBy());
        };
        Function<Modifier, Modifier> raised = modifier -> more.isEmpty() || modifier.op() != Modifier.Op.ADD
                ? modifier
                : modifier.withAmount(DiceSums.tidy(modifier.amount() + more));
        int slot = level == 0 ? 0 : Math.min(9, level + steps);
        Matcher feet = FEET.matcher(range);
        return (duration.equals("Instantaneous") ? extras.also(Extras.Way.INSTANT) : extras)
                .also(Extras.Way.MAGIC)
                .withLevel(slot)
                .withRange(
                        extras.range() != null
                                ? extras.range()
                                : range.equals("Touch")
                                        ? Range.BESIDE
                                        : feet.lookingAt() ? Range.of(Integer.parseInt(feet.group(1))) : null)
                .withRounds(Stream.ofNullable(longer)
                        .flatMap(List::stream)
                        .filter(one -> one.slot <= slot)
                        .map(Longer::rounds)
                        .max(Integer::compare)
                        .orElse(extras.rounds()))
                .withCount(
                        extras.ways().contains(Extras.Way.COUNT_GROWS)
                                ? Integer.valueOf(Math.min(20, requireNonNullElse(extras.count(), 1) + steps))
                                : extras.count())
                .withTrait(
                        trait == null
                                ? null
                                : trait.withTriggers(trait.triggers().stream()
                                                .map(grown)
                                                .toList())
                                        .withModifiers(trait.modifiers().stream()
                                                .map(raised)
                                                .toList()));
    }
}
