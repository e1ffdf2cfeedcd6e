package centerpiece.tabletop.effect;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.ConditionRules;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Nature;
import centerpiece.fifth.Profile;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Workings;
import centerpiece.game.Words;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Piece;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature with all that bears on its rolls: its conditions, the effects on it and its own traits. */
public record Bearer(Piece piece, Profile profile, Nature nature, List<Active> effects) {

    public static Bearer of(Campaign campaign, Piece piece) {
        StatBlock block = campaign.block(piece.token());
        return new Bearer(
                piece,
                Sheets.withoutSpells(campaign, piece.token()),
                piece.isCharacter() ? Nature.PERSON : block == null ? Nature.UNKNOWN : Nature.of(block),
                InForce.on(campaign, piece.id()));
    }

    /** It leaves out the stat block, and so is cheap enough for every step of a drag. */
    public static boolean forbids(Campaign campaign, Piece piece, Stat stat) {
        return piece.creature().cannot(stat)
                || InForce.on(campaign, piece.id()).stream()
                        .anyMatch(active -> Workings.of(
                                        Words.verbatim(""), active.trait().modifiers(), stat, any -> false)
                                .has(Op.FORBID));
    }

    public String id() {
        return piece.id();
    }

    /** Those that it always has. */
    public List<Trait> traits() {
        return profile.actions().stream()
                .flatMap(action -> Stream.ofNullable(action.trait()))
                .toList();
    }

    /** @param other the id of the other creature in the roll, if there is one */
    public Workings workings(Stat stat, Set<Circumstance> circumstances, @Nullable String other) {
        Workings all = Workings.NONE;
        Creature creature = piece.creature();
        for (ConditionId condition : new TreeSet<>(creature.conditionIds())) {
            List<String> sources = effects.stream()
                    .filter(active -> active.marks().contains(Condition.of(condition)))
                    .flatMap(active -> Stream.ofNullable(active.source()))
                    .toList();
            // Nothing says who holds a creature that the DM marked by hand, and it must be someone beside it.
            boolean source = sources.isEmpty()
                    ? circumstances.contains(Circumstance.ADJACENT)
                    : other != null && sources.contains(other);
            all = all.and(Workings.of(
                    Words.naming(condition),
                    ConditionRules.of(condition, creature.exhaustion()),
                    stat,
                    holding(circumstances, source)));
        }
        for (Active active : effects) {
            all = all.and(terms(
                    active.trait(), stat, holding(circumstances, other != null && other.equals(active.source()))));
        }
        for (Trait trait : traits()) {
            all = all.and(terms(trait, stat, holding(circumstances, false)));
        }
        return all;
    }

    /** What a creature's auras do to an ally that is so many feet away. */
    public static Workings auras(
            Campaign campaign, Piece piece, double feet, Stat stat, Set<Circumstance> circumstances) {
        StatBlock block = campaign.block(piece.token());
        return Stream.concat(
                        InForce.on(campaign, piece.id()).stream().map(Active::trait),
                        block == null
                                ? Stream.empty()
                                : block.actions().stream().flatMap(action -> Stream.ofNullable(action.trait())))
                .filter(trait -> trait.auraFeet() != null
                        && feet <= trait.auraFeet()
                        && !piece.creature().cannot(Stat.ACTING))
                .map(trait -> terms(trait, stat, circumstances::contains))
                .reduce(Workings.NONE, Workings::and);
    }

    public int armourClass(Workings armour) {
        return armour.armourClass(piece.creature().stats().ac(), Ability.DEX.among(profile.checks()));
    }

    public Defences defences() {
        Defences own = profile.defences();
        List<Modifier> added = Stream.of(
                        piece.creature().conditionIds().stream()
                                .sorted()
                                .flatMap(condition -> ConditionRules.of(condition, 1).stream()),
                        effects.stream().flatMap(active -> active.trait().modifiers().stream()),
                        traits().stream().flatMap(trait -> trait.modifiers().stream()))
                .flatMap(Function.identity())
                .filter(modifier -> modifier.on().contains(Stat.DAMAGE_TAKEN)
                        && modifier.when().isEmpty())
                .toList();
        return added.isEmpty()
                ? own
                : new Defences(
                        types(own.resistances(), added, Op.RESIST),
                        types(own.immunities(), added, Op.IMMUNE),
                        own.vulnerabilities(),
                        Stream.concat(
                                        own.conditionImmunities().stream(),
                                        added.stream().flatMap(modifier -> Stream.ofNullable(modifier.condition())))
                                .toList());
    }

    private static List<DamageType> types(List<DamageType> own, List<Modifier> modifiers, Op op) {
        return Stream.concat(
                        own.stream(),
                        modifiers.stream()
                                .filter(modifier -> modifier.op() == op && modifier.condition() == null)
                                .flatMap(modifier -> modifier.type() == null
                                        ? Stream.of(DamageType.values())
                                        : Stream.of(modifier.type())))
                .distinct()
                .toList();
    }

    private static Workings terms(Trait trait, Stat stat, Predicate<Circumstance> isTrue) {
        return Workings.of(Words.verbatim(trait.name()), trait.modifiers(), stat, isTrue);
    }

    private Predicate<Circumstance> holding(Set<Circumstance> circumstances, boolean source) {
        return asked -> asked == Circumstance.SOURCE
                ? source
                : asked == Circumstance.INCAPACITATED
                        ? piece.creature().cannot(Stat.ACTING)
                        : circumstances.contains(asked);
    }
}
