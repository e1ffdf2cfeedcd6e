package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The numbers that follow from a sheet. A typed number replaces its own, and what follows from that follows the typed one. */
public record SheetFigures(CharacterSheet sheet) {
    /** By key: "proficiency", "spell-attack", "spell-dc", "save:DEX", "skill:STEALTH" and "slots:1". */
    public Map<String, Integer> all() {
        Map<String, Integer> all = new LinkedHashMap<>();
        all.put("proficiency", proficiency());
        all.put("spell-attack", caster().attackBonus());
        all.put("spell-dc", caster().saveDc());
        Arrays.stream(Ability.values()).forEach(ability -> all.put("save:" + ability, save(ability)));
        Arrays.stream(Skill.values()).forEach(skill -> all.put("skill:" + skill, skill(skill)));
        IntStream.rangeClosed(1, 9).forEach(level -> all.put("slots:" + level, slots(level)));
        return all;
    }

    public int modifier(Ability ability) {
        return Ability.modifier(ability.among(sheet.scores()));
    }

    public int hitDie() {
        return sheet.cls() == null ? 8 : sheet.cls().hitDie;
    }

    /** With the fixed gain at each level after the first. */
    public int maxHp() {
        int bonus = modifier(Ability.CON);
        return Math.max(1, hitDie() + bonus) + (sheet.level() - 1) * Math.max(1, hitDie() / 2 + 1 + bonus);
    }

    /** A class with no spells of its own casts with the best of its three mental abilities. */
    public Spell.Caster caster() {
        int modifier = sheet.cls() != null && sheet.cls().casting != null
                ? modifier(sheet.cls().casting)
                : Math.max(modifier(Ability.INT), Math.max(modifier(Ability.WIS), modifier(Ability.CHA)));
        return new Spell.Caster(
                sheet.level(),
                modifier,
                typedOr("spell-attack", proficiency() + modifier),
                typedOr("spell-dc", 8 + proficiency() + modifier));
    }

    public Profile profile(List<Spell> spells) {
        List<Pool> pools = new ArrayList<>();
        for (int level = 1; level <= 9; level++) {
            pools.add(new Pool(
                    Pool.slots(level),
                    slots(level),
                    sheet.cls() == CharacterClass.WARLOCK ? Pool.Refill.SHORT_REST : Pool.Refill.LONG_REST));
        }
        pools.addAll(sheet.counters());
        pools.add(new Pool(Pool.HIT_DICE, sheet.level(), Pool.Refill.LONG_REST));
        return new Profile(
                Arrays.stream(Ability.values()).map(this::modifier).toList(),
                Arrays.stream(Ability.values()).map(this::save).toList(),
                Arrays.stream(Skill.values())
                        .map(skill -> new StatBlock.SkillBonus(skill, skill(skill)))
                        .toList(),
                new Defences(sheet.resistances(), List.of(), List.of(), List.of()),
                Stream.concat(
                                sheet.attacks().stream().map(this::attack),
                                spells.stream().map(spell -> spell.castBy(caster(), spell.level())))
                        .toList(),
                Copies.minus(pools, pool -> pool.most() <= 0));
    }

    private int proficiency() {
        return typedOr("proficiency", 2 + (sheet.level() - 1) / 4);
    }

    private int save(Ability ability) {
        return typedOr(
                "save:" + ability,
                modifier(ability) + (sheet.cls() != null && sheet.cls().savesWith(ability) ? proficiency() : 0));
    }

    private int skill(Skill skill) {
        int times = sheet.expertise().contains(skill) ? 2 : sheet.skills().contains(skill) ? 1 : 0;
        return typedOr("skill:" + skill, modifier(skill.ability) + times * proficiency());
    }

    private int slots(int level) {
        return typedOr("slots:" + level, sheet.cls() == null ? 0 : sheet.cls().slots(sheet.level(), level));
    }

    private Action attack(CharacterSheet.SheetAttack attack) {
        WeaponKind weapon = requireNonNullElse(attack.weapon(), WeaponKind.UNARMED_STRIKE);
        int modifier = switch (weapon.grip) {
            case MELEE -> modifier(Ability.STR);
            case RANGED -> modifier(Ability.DEX);
            case FINESSE -> Math.max(modifier(Ability.STR), modifier(Ability.DEX));
        };
        var damage = new Damage(
                requireNonNullElse(attack.damage(), DiceSums.tidy(weapon.dice + DiceSums.signed(modifier))),
                requireNonNullElse(attack.type(), weapon.type));
        var effect = ActionEffect.attack(
                        weapon.grip == WeaponKind.Grip.RANGED,
                        requireNonNullElse(attack.toHit(), modifier + proficiency()),
                        List.of(damage))
                .withExtras(attack.weapon() == null ? null : Extras.NONE.withRange(weapon.range()));
        return new Action(attack.name(), Action.Timing.ACTION, "", List.of(effect), null, null, false, null, null);
    }

    private int typedOr(String figure, int worked) {
        return sheet.typed().stream()
                .filter(one -> one.figure().equals(figure))
                .mapToInt(CharacterSheet.Typed::value)
                .findFirst()
                .orElse(worked);
    }
}
