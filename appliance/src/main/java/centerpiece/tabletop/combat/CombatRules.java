package centerpiece.tabletop.combat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.dice.Roll;
import centerpiece.fifth.RollMode;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

public final class CombatRules implements Rules<CombatCommand> {

    /** Below any score, so that those who have not rolled come last. */
    private static final double UNROLLED = -1000;

    /** The smallest difference between two scores. What breaks a tie is smaller still. */
    private static final double FINEST = 0.01;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, CombatCommand command, Moment moment) {
        var visibility = Visibility.of(state, moment.attendance(), actor);
        Campaign campaign = state.campaign();
        return switch (command) {
            case CombatCommand.CallInitiative call ->
                Outcome.of(state.with(call(state.campaign(), state.scene(call.scene()), moment)));
            case CombatCommand.RollInitiative roll ->
                Outcome.of(state.with(rollFor(
                        campaign,
                        state.scene(roll.scene()),
                        roll.tokens(),
                        Objects.equals(roll.together(), true),
                        moment)));
            case CombatCommand.RollOwnInitiative roll ->
                DiceSource.rolling(
                        state,
                        roll.faces(),
                        moment,
                        hand -> rollOwn(
                                state, state.requireHero(actor), visibility.scene(roll.scene()), roll, hand, moment));
            case CombatCommand.EndOwnTurn end -> Turns.endOwn(visibility, visibility.scene(end.scene()), end.from());
            case CombatCommand.SetInitiative set ->
                Outcome.of(state.with(setScore(campaign, state.scene(set.scene()), set, moment)));
            case CombatCommand.MoveCombatant move ->
                Outcome.of(state.with(reorder(state.scene(move.scene()), move.token(), now -> move.place())));
            case CombatCommand.ShiftCombatant shift -> {
                Scene scene = state.scene(shift.scene());
                int last = Math.max(0, scene.get(Combat.KIND).combatants().size() - 1);
                yield Outcome.of(state.with(
                        reorder(scene, shift.token(), now -> Math.clamp((long) now + shift.by(), 0, last))));
            }
            case CombatCommand.RemoveCombatant remove -> {
                Scene scene = state.scene(remove.scene());
                scene.get(Combat.KIND).combatants().require(remove.token(), "combatant");
                yield Outcome.of(state.with(without(campaign, scene, remove.token())));
            }
            case CombatCommand.NextTurn next ->
                Turns.nextAfterGroup(state, state.scene(next.scene()), next.from(), moment.attendance());
            case CombatCommand.PreviousTurn previous ->
                Outcome.of(
                        state.with(Turns.previous(state.campaign(), state.scene(previous.scene()), previous.from())));
            case CombatCommand.ShareFight share -> Outcome.of(state.with(share(campaign, share.scene(), moment)));
            case CombatCommand.EndCombat end -> {
                Tabletop ended = state;
                for (String id : SharedFight.scenesOf(campaign, end.scene())) {
                    Scene scene = state.scene(id);
                    ended = ended.with(scene.with(Combat.KIND, Combat.NONE)
                            .withAll(Token.KIND, scene.tokens().map(token -> token.withTarget(null))));
                }
                yield Outcome.of(ended);
            }
            case CombatCommand.SetTarget set ->
                Outcome.of(state.with(aim(visibility, visibility.scene(set.scene()), set)));
        };
    }

    /** A token that leaves a scene leaves its fight, and an undo can leave a turn without its combatant. */
    @Override
    public Tabletop settle(Step step, Tabletop start) {
        Campaign campaign = SharedFight.settle(step.campaignBefore(), start.campaign());
        Tabletop state = start.with(campaign);
        List<Scene> suspects = new ArrayList<>(campaign.scenesChangedSince(step.campaignBefore()));
        for (Campaign version : List.of(step.campaignBefore(), start.campaign())) {
            version.get(SharedFight.KIND)
                    .scenes()
                    .forEach(
                            id -> Optional.ofNullable(campaign.scenes().get(id)).ifPresent(suspects::add));
        }
        for (Scene changed : suspects) {
            Scene scene = changed;
            for (String id : changed.get(Combat.KIND)
                    .combatants()
                    .ids()
                    .filter(SharedFight.tokensOf(campaign, changed).negate())
                    .toList()) {
                scene = without(campaign, scene, id);
            }
            Combat combat = scene.get(Combat.KIND);
            boolean lost = combat.turn().active() != null
                    && !combat.combatants().has(combat.turn().active());
            state = state.with(
                    lost
                            ? scene.with(Combat.KIND, new Combat(combat.combatants(), Combat.NONE.turn(), List.of()))
                            : scene);
        }
        return state;
    }

    public static Scene withoutFallenTargets(Campaign campaign, Scene scene) {
        return scene.withAll(
                Token.KIND,
                scene.tokens()
                        .map(token -> token.target() == null || campaign.isStanding(scene, token.target())
                                ? token
                                : token.withTarget(null)));
    }

    private static Scene without(Campaign campaign, Scene scene, String id) {
        return scene.with(
                Combat.KIND,
                scene.get(Combat.KIND).without(id, other -> SharedFight.isStanding(campaign, scene, other)));
    }

    /** Characters that come onto a scene in the middle of its fight are asked to roll. */
    public static Scene withArrivals(Campaign campaign, Scene before, Scene after, Moment moment) {
        Scene scene = after;
        if (before.get(Combat.KIND).combatants().size() > 0) {
            for (String id : after.tokens().changedSince(before.tokens())) {
                scene = campaign.isStanding(scene, id) ? enter(campaign, scene, id, null, moment) : scene;
            }
        }
        return scene;
    }

    /** Whether this character's phone is asked to roll. */
    static boolean awaitsRoll(Scene scene, @Nullable String hero) {
        Combat.Combatant combatant = scene.get(Combat.KIND).combatants().get(hero);
        return combatant != null && combatant.score() == null;
    }

    private static Campaign share(Campaign start, String scene, Moment moment) {
        if (start.occupied().size() < 2 || !start.occupied().contains(scene)) {
            throw Refusal.notNow("The party is not split between this scene and another.");
        }
        Campaign campaign = start;
        for (String other : start.occupied()) {
            if (start.heroes().ids().anyMatch(id -> start.isStanding(start.scene(other), id))) {
                campaign = campaign.with(call(campaign, campaign.scene(other), moment));
            }
            campaign = SharedFight.joining(campaign, scene, other);
        }
        return campaign;
    }

    private static Scene call(Campaign campaign, Scene start, Moment moment) {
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

    private static Scene rollFor(Campaign campaign, Scene start, List<String> ids, boolean together, Moment moment) {
        Scene scene = start;
        Map<String, Combat.Combatant> firstOfKind = new HashMap<>();
        for (String id : ids) {
            if (!scene.get(Combat.KIND).combatants().has(id) || awaitsRoll(scene, id)) {

                Piece piece = SharedFight.piece(campaign, scene, id);
                String kind = together ? kindOf(piece.token()) : id;
                Combat.Combatant first = firstOfKind.get(kind);
                if (first == null) {
                    double score = moment.chance().nextInt(20)
                            + 1.0
                            + piece.creature().stats().initiative();
                    scene = enter(campaign, scene, id, score, moment);
                    firstOfKind.put(kind, scene.get(Combat.KIND).combatants().require(id, "combatant"));
                } else {
                    scene = scene.with(Combat.KIND, scene.get(Combat.KIND).joinedBy(first.withId(id)));
                }
            }
        }
        return scene;
    }

    /** What those who can share a turn have in common. */
    private static String kindOf(Token token) {
        return token.own() == null ? token.id() : token.own().monster() + token.keeper();
    }

    /** A group has one score, so all of it moves. In groups, it also joins those of its kind that have the new score. */
    private static Scene setScore(Campaign campaign, Scene start, CombatCommand.SetInitiative set, Moment moment) {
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

    private static Outcome<Tabletop> rollOwn(
            Tabletop state,
            Hero hero,
            Scene scene,
            CombatCommand.RollOwnInitiative own,
            DiceSource hand,
            Moment moment) {
        if (!awaitsRoll(scene, hero.id())) {
            throw Refusal.notNow("The DM is not waiting for your initiative.");
        }
        Campaign campaign = state.campaign()
                .changeCreature(
                        scene.id(),
                        hero.id(),
                        creature -> creature.withNumbers(creature.stats().with(null, null, null, own.bonus())));
        Roll roll = hand.roll((own.advantage() ? RollMode.ADVANTAGE : RollMode.NORMAL).formula(own.bonus()));
        Scene entered = enter(campaign, campaign.scene(scene.id()), hero.id(), (double) roll.total(), moment);
        return DiceRules.announce(state.with(campaign.with(entered)), roll, hero, true, hand, moment);
    }

    /** Ties go to the higher bonus, and then to chance. */
    private static Scene enter(Campaign campaign, Scene scene, String id, @Nullable Double score, Moment moment) {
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
    private static Scene reorder(Scene scene, String token, UnaryOperator<Integer> toPlace) {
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

    private static Scene aim(Visibility visibility, Scene scene, CombatCommand.SetTarget set) {
        Piece token = visibility.piece(scene, set.token());
        if (!visibility.dm() && !token.id().equals(visibility.hero())) {
            throw Refusal.forbidden("That is not your token.");
        }
        if (set.target() != null) {
            Piece target = visibility.piece(scene, set.target());
            if (visibility.dm() ? target.equals(token) : !target.creature().is(Look.Kind.ENEMY)) {
                throw Refusal.invalid(
                        visibility.dm() ? "A token cannot target itself." : "Only an enemy can be targeted.");
            }
            if (target.creature().dead()) {
                throw Refusal.invalid(target.label() + " is dead.");
            }
        }
        return scene.with(token.token().withTarget(set.target()));
    }
}
