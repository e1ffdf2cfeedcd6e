package centerpiece.tabletop.combat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Circumstance;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Who enters a fight's order, and where. */
final class Initiative {

    /** Below any score, so that those who have not rolled come last. */
    private static final double UNROLLED = -1000;

    /** The smallest difference between two scores. What breaks a tie is smaller still. */
    private static final double FINEST = 0.01;

    private Initiative() {}

    static Scene call(Campaign campaign, Scene start, Moment moment) {
        Scene scene = start;
        for (Hero hero : campaign.roster()) {
            if (scene.tokens().has(hero.id())
                    && !hero.creature().dead()
                    && !scene.get(Combat.KIND).combatants().has(hero.id())) {
                scene = enter(campaign, scene, hero.id(), null, moment);
            }
        }
        if (scene.get(Combat.KIND).combatants().size() == 0) {
            throw Refusal.notNow("No character is on this scene. Add the party first.");
        }
        return scene;
    }

    static Scene rollFor(
            Campaign campaign, Scene start, List<String> ids, boolean together, DiceSource hand, Moment moment) {
        Scene scene = start;
        Map<String, Combat.Combatant> firstOfKind = new HashMap<>();
        for (String id : ids) {
            if (!scene.get(Combat.KIND).combatants().has(id) || awaitsRoll(scene, id)) {

                Piece piece = SharedFight.piece(campaign, scene, id);
                String kind = together ? kindOf(piece.token()) : id;
                Combat.Combatant first = firstOfKind.get(kind);
                if (first == null) {
                    double score = hand.rollFor(piece.label(), formula(campaign, piece, null))
                            .total();
                    scene = enter(campaign, scene, id, score, moment);
                    firstOfKind.put(kind, scene.get(Combat.KIND).combatants().require(id, "combatant"));
                } else {
                    scene = scene.with(Combat.KIND, scene.get(Combat.KIND).joinedBy(first.withId(id)));
                }
            }
        }
        return scene;
    }

    /** Initiative is a Dexterity check. */
    static String formula(Campaign campaign, Piece piece, @Nullable RollMode chosen) {
        Bearer bearer = Bearer.of(campaign, piece);
        Workings workings = bearer.workings(Modifier.Stat.CHECK, Set.of(Circumstance.DEX), null)
                .and(bearer.workings(Modifier.Stat.INITIATIVE, Set.of(), null));
        return workings.mode(chosen).formula(piece.creature().stats().initiative()) + workings.added();
    }

    /** What those who can share a turn have in common. */
    private static String kindOf(Token token) {
        return token.own() == null ? token.id() : token.own().monster() + token.keeper();
    }

    /** A group has one score, so all of it moves. In groups, it also joins those of its kind that have the new score. */
    static Scene setScore(Campaign campaign, Scene start, CombatCommand.SetInitiative set, Moment moment) {
        Double score = hundredths(set.score());
        Combat before = start.get(Combat.KIND);
        Combat.Combatant old = before.combatants().get(set.token());
        Combat combat = enter(campaign, start, set.token(), score, moment).get(Combat.KIND);
        Combat.Combatant typed = combat.combatants().require(set.token(), "combatant");
        double rank = before.order().stream()
                .filter(other -> Objects.equals(set.together(), true)
                        && !other.equals(old)
                        && score.equals(other.score())
                        && kindOf(SharedFight.piece(campaign, start, other.id()).token())
                                .equals(kindOf(SharedFight.piece(campaign, start, set.token())
                                        .token())))
                .findFirst()
                .orElse(typed)
                .rank();
        for (Combat.Combatant other : combat.order()) {
            if (other.equals(typed) || (old != null && other.rank() == old.rank())) {
                combat = combat.with(other.withScore(score).withRank(rank));
            }
        }
        return start.with(Combat.KIND, combat);
    }

    private static double hundredths(double score) {
        if (!(score >= -99 && score <= 999)) {
            throw Refusal.invalid("Initiative must be from -99 to 999.");
        }
        return Math.round(score / FINEST) / (1 / FINEST);
    }

    /** Ties go to the higher bonus, and then to chance. */
    static Scene enter(Campaign campaign, Scene scene, String id, @Nullable Double score, Moment moment) {
        int bonus = SharedFight.piece(campaign, scene, id).creature().stats().initiative();
        double tieBreak = (bonus + Stats.MAX_BONUS + moment.chance().nextDouble()) / (2 * Stats.MAX_BONUS + 1);
        double rank = requireNonNullElse(score, UNROLLED) + tieBreak * FINEST;
        Combat.Combatant old = scene.get(Combat.KIND).combatants().get(id);
        Combat combat = old == null
                ? scene.get(Combat.KIND).joinedBy(new Combat.Combatant(id, score, rank, null, null))
                : scene.get(Combat.KIND).with(old.withScore(score).withRank(rank));

        return scene.with(Combat.KIND, combat);
    }

    /** The moved one takes a rank between its new neighbours. The others keep theirs, so a latecomer finds its place. */
    static Scene reorder(Scene scene, String token, UnaryOperator<Integer> toPlace) {
        Combat combat = scene.get(Combat.KIND);
        Combat.Combatant moved = combat.combatants().require(token, "combatant");
        List<Combat.Combatant> order = new ArrayList<>(Copies.minus(combat.order(), moved::equals));
        int place = Require.between("The place", toPlace.apply(combat.order().indexOf(moved)), 0, order.size());
        if (place == combat.order().indexOf(moved)) {
            return scene;
        }
        double above =
                place == 0 ? order.getFirst().rank() + 1 : order.get(place - 1).rank();
        double below = place == order.size() ? above - 1 : order.get(place).rank();
        order.add(place, moved.withRank(above / 2 + below / 2));
        // A gap that has been halved to nothing is opened again.
        double rank = Double.POSITIVE_INFINITY;
        double before = rank;
        boolean afterMoved = false;
        for (Combat.Combatant combatant : order) {
            boolean grouped = combatant.rank() == before && !combatant.id().equals(token) && !afterMoved;
            rank = grouped ? rank : Math.min(combatant.rank(), Math.nextDown(rank));
            before = combatant.rank();
            afterMoved = combatant.id().equals(token);
            combat = combat.with(combatant.withRank(rank));
        }
        return scene.with(Combat.KIND, combat);
    }

    /** Whether this character's phone is asked to roll. */
    static boolean awaitsRoll(Scene scene, @Nullable String hero) {
        Combat.Combatant combatant = scene.get(Combat.KIND).combatants().get(hero);
        return combatant != null && combatant.score() == null;
    }
}
