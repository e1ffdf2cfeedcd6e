package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Term;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Workings;
import centerpiece.game.Words;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two creatures in one roll, and what the map says of them.
 *
 * @param known the tokens that may count. A player's roll must not depend on one that they cannot see.
 */
record Encounter(
        Campaign campaign,
        @Nullable Scene scene,
        Bearer one,
        @Nullable Bearer other,
        Predicate<Piece> known) {

    /** In squares, between the edges of two tokens that are within 5 feet. */
    private static final double BESIDE = 0.75;

    private static final Set<Stat> D20 = Set.of(Stat.ATTACK, Stat.ATTACKED, Stat.SAVE, Stat.CHECK);

    Encounter reversed() {
        return new Encounter(campaign, scene, requireNonNull(other), one, known);
    }

    Workings workings(Stat stat, Set<Circumstance> ofTheRoll) {
        Set<Circumstance> circumstances = circumstances(ofTheRoll);
        Workings own = one.workings(stat, circumstances, other == null ? null : other.id());
        return scene == null || !scene.tokens().has(one.id()) || !D20.contains(stat)
                ? own
                : scene.tokens()
                        .values()
                        .filter(token -> !token.id().equals(one.id())
                                && (scene.grid()
                                                                .distance(
                                                                        token.at(),
                                                                        one.piece()
                                                                                .at())
                                                        - Look.Size.GARGANTUAN.span)
                                                * scene.grid().feet()
                                        <= Trait.MAX_AURA_FEET)
                        .sorted(Comparator.comparing(Token::id))
                        .map(campaign::piece)
                        .filter(piece -> !areFoes(piece, one.piece())
                                && !piece.creature().dead()
                                && known.test(piece))
                        .map(piece -> Bearer.auras(
                                campaign, piece, feet(scene.grid(), piece, one.piece()), stat, circumstances))
                        .reduce(own, Workings::and);
    }

    /** Between two creatures, of which neighbours are 5 feet apart. It is rounded to the square. */
    static double feet(Grid grid, Piece from, Piece to) {
        return Math.max(
                        1,
                        Math.round(grid.gap(
                                        from.at(),
                                        from.look().size().span,
                                        to.at(),
                                        to.look().size().span)
                                + 0.75))
                * (double) grid.feet();
    }

    /** Whether the first sees the second, as far as hiding, murk and darkness go. Conditions speak for themselves. */
    boolean sees(Vision vision) {
        Piece seen = requireNonNull(other).piece();
        double feet = feet(requireNonNull(scene).grid(), one.piece(), seen);
        return feet <= one.nature().blindFeet()
                || !(seen.token().hidden()
                        || vision.wallIndex()
                                .veils(
                                        one.piece().at(),
                                        seen.at(),
                                        feet <= one.nature().devilFeet())
                        || (vision.isDark(scene, seen.at())
                                && feet
                                        > Math.max(
                                                Math.max(
                                                        one.nature().darkFeet(),
                                                        one.nature().trueFeet()),
                                                requireNonNullElse(
                                                        one.piece().creature().darkvision(), 0))));
    }

    /** As the first of the two meets them. */
    Set<Circumstance> circumstances(Set<Circumstance> ofTheRoll) {
        Set<Circumstance> all = new HashSet<>(ofTheRoll);
        BiConsumer<Circumstance, Boolean> note = (circumstance, holds) -> {
            if (holds) {
                all.add(circumstance);
            }
        };
        note.accept(Circumstance.BLOODIED, health(one) == Stats.Health.BLOODIED);
        if (other == null) {
            return all;
        }
        all.addAll(of(other));
        note.accept(
                Circumstance.HELD,
                other.effects().stream()
                        .anyMatch(active -> one.id().equals(active.source())
                                && active.marks().contains(Condition.of(ConditionId.GRAPPLED))));
        if (scene != null && scene.tokens().has(one.id()) && scene.tokens().has(other.id())) {
            double gap = gap(one.piece(), other.piece());
            note.accept(Circumstance.ADJACENT, gap < BESIDE);
            note.accept(Circumstance.WITHIN_15_FEET, feet(scene.grid(), one.piece(), other.piece()) <= 15);
            note.accept(
                    Circumstance.SENSES,
                    other.nature().senseFeet() > 0
                            && feet(scene.grid(), one.piece(), other.piece())
                                    <= other.nature().senseFeet());
            note.accept(
                    Circumstance.ALLY_BESIDE,
                    readyBeside(other.piece())
                            .anyMatch(piece -> !piece.id().equals(one.id()) && !areFoes(piece, one.piece())));
            note.accept(Circumstance.FIRST_ROUND, scene.get(Combat.KIND).turn().round() == 1);
            note.accept(
                    Circumstance.FIGHTING,
                    areFoes(one.piece(), other.piece())
                            && scene.get(Combat.KIND).turn().round() > 0);
        }
        return all;
    }

    /** What is true of a creature as the other one in any roll. */
    static Set<Circumstance> of(Bearer other) {
        Set<Circumstance> all = new HashSet<>(other.nature().is());
        if (other.piece().creature().has(ConditionId.BLINDED)) {
            all.add(Circumstance.BLINDED);
        }
        if (health(other) == Stats.Health.BLOODIED) {
            all.add(Circumstance.OTHER_BLOODIED);
        }
        if (health(other) != null && health(other) != Stats.Health.HEALTHY) {
            all.add(Circumstance.OTHER_WOUNDED);
        }
        Map.of(
                        Look.Size.SMALL,
                        Circumstance.OVER_SMALL,
                        Look.Size.MEDIUM,
                        Circumstance.OVER_MEDIUM,
                        Look.Size.LARGE,
                        Circumstance.OVER_LARGE,
                        Look.Size.HUGE,
                        Circumstance.OVER_HUGE)
                .forEach((size, over) ->
                        all.addAll(other.piece().look().size().compareTo(size) > 0 ? Set.of(over) : Set.of()));
        return all;
    }

    /** Whether an enemy who can act and see the first creature is within 5 feet of it, which spoils a ranged attack. */
    boolean isPressed() {
        return !one.piece().creature().has(ConditionId.INVISIBLE)
                && readyBeside(one.piece())
                        .anyMatch(piece ->
                                areFoes(piece, one.piece()) && !piece.creature().has(ConditionId.BLINDED));
    }

    /** Of the second from the first. Walls give it by how many of its four corners they hide, and a creature in between gives half. */
    Workings cover(WallIndex walls) {
        if (scene == null || other == null) {
            return Workings.NONE;
        }
        Point from = one.piece().at();
        Piece target = other.piece();
        double corner = 0.4 * target.look().size().span;
        long hidden = Stream.of(-corner, corner)
                .flatMap(across ->
                        Stream.of(-corner, corner).map(down -> scene.grid().stepped(target.at(), across, down)))
                .filter(point -> walls.blocks(from, point))
                .count();
        if (hidden > 2) {
            return Workings.NONE.and(new Term(Words.of("Three-quarters cover"), Stat.AC, Op.ADD, "5", null));
        }
        boolean half = hidden == 2
                || (gap(one.piece(), target) >= BESIDE && creatures().anyMatch(piece -> isBetween(piece, target)));
        return half ? Workings.NONE.and(new Term(Words.of("Half cover"), Stat.AC, Op.ADD, "2", null)) : Workings.NONE;
    }

    static boolean areFoes(Piece one, Piece other) {
        return one.creature().is(Look.Kind.ENEMY) != other.creature().is(Look.Kind.ENEMY);
    }

    private boolean isBetween(Piece piece, Piece target) {
        Point from = one.piece().at();
        double length = from.distanceTo(target.at());
        double along = ((piece.at().x() - from.x()) * (target.at().x() - from.x())
                        + (piece.at().y() - from.y()) * (target.at().y() - from.y()))
                / (length * length);
        return along > 0
                && along < 1
                && !piece.id().equals(one.id())
                && !piece.id().equals(target.id())
                && !piece.creature().conditionIds().contains(ConditionId.UNCONSCIOUS)
                && piece.at().distanceTo(from.towards(target.at(), along))
                        < 0.4
                                * piece.look().size().span
                                * requireNonNull(scene).grid().size();
    }

    private Stream<Piece> readyBeside(Piece centre) {
        return creatures()
                .filter(piece -> !piece.id().equals(centre.id())
                        && gap(piece, centre) < BESIDE
                        && !piece.creature().cannot(Stat.ACTING));
    }

    private Stream<Piece> creatures() {
        return scene == null
                ? Stream.empty()
                : campaign.pieces(scene)
                        .filter(piece ->
                                !piece.creature().dead() && !piece.creature().is(Look.Kind.ITEM) && known.test(piece));
    }

    private double gap(Piece from, Piece to) {
        return requireNonNull(scene)
                .grid()
                .gap(from.at(), from.look().size().span, to.at(), to.look().size().span);
    }

    private static Stats.@Nullable Health health(Bearer bearer) {
        return bearer.piece().creature().stats().health();
    }
}
