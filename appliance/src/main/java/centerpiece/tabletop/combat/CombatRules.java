package centerpiece.tabletop.combat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.command.CombatCommand;
import centerpiece.tabletop.dice.DiceRules;
import centerpiece.tabletop.dice.Formula;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Roll;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

public final class CombatRules {
    public static final int MAX_COMBATANTS = 200;
    /** Below any score, so that those who have not rolled come last. */
    private static final double UNROLLED = -1000;

    /** The smallest difference between two scores. What breaks a tie is smaller still. */
    private static final double FINEST = 0.01;

    private CombatRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, CombatCommand command, Moment moment) {
        var sight = Visibility.of(state, moment.room(), actor);
        return switch (command) {
            case CombatCommand.CallInitiative call ->
                Outcome.of(state.with(call(state.campaign(), state.scene(call.scene()), moment)));
            case CombatCommand.RollInitiative roll ->
                Outcome.of(state.with(rollFor(state.scene(roll.scene()), roll.tokens(), moment)));
            case CombatCommand.RollOwnInitiative roll ->
                rollOwn(state, state.requireHero(actor), sight.scene(roll.scene()), roll, moment);
            case CombatCommand.SetInitiative set ->
                Outcome.of(state.with(enter(state.scene(set.scene()), set.token(), hundredths(set.score()), moment)));
            case CombatCommand.MoveCombatant move ->
                Outcome.of(state.with(reorder(state.scene(move.scene()), move.token(), now -> move.place())));
            case CombatCommand.ShiftCombatant shift -> {
                Scene scene = state.scene(shift.scene());
                int last = Math.max(0, scene.combat().combatants().size() - 1);
                yield Outcome.of(state.with(
                        reorder(scene, shift.token(), now -> Math.clamp((long) now + shift.by(), 0, last))));
            }
            case CombatCommand.RemoveCombatant remove -> {
                Scene scene = state.scene(remove.scene());
                scene.combat().combatants().require(remove.token(), "combatant");
                yield Outcome.of(state.with(scene.withoutCombatant(remove.token())));
            }
            case CombatCommand.NextTurn next ->
                Turns.next(state, state.scene(next.scene()), next.from(), moment.room());
            case CombatCommand.PreviousTurn previous ->
                Outcome.of(
                        state.with(Turns.previous(state.campaign(), state.scene(previous.scene()), previous.from())));
            case CombatCommand.EndCombat end ->
                Outcome.of(state.with(state.scene(end.scene()).edit(draft -> {
                    draft.combat = Combat.NONE;
                    draft.tokens = draft.tokens.map(token -> token.target() == null ? token : token.targeting(null));
                })));
            case CombatCommand.SetTarget set -> Outcome.of(state.with(aim(sight, sight.scene(set.scene()), set)));
        };
    }

    /** Characters that come onto a scene in the middle of its fight are asked to roll. */
    public static Scene withArrivals(Scene before, Scene after, Moment moment) {
        Scene scene = after;
        if (before.combat().combatants().size() > 0) {
            for (String id : after.tokens().changedSince(before.tokens())) {
                scene = scene.isStanding(id) ? enter(scene, id, null, moment) : scene;
            }
        }
        return scene;
    }

    /** Whether this character's phone is asked to roll. */
    static boolean awaitsRoll(Scene scene, @Nullable String hero) {
        Combat.Combatant combatant = scene.combat().combatants().get(hero);
        return combatant != null && combatant.score() == null;
    }

    private static Scene call(Campaign campaign, Scene start, Moment moment) {
        Scene scene = start;
        for (Hero hero : campaign.roster()) {
            if (scene.tokens().has(hero.id())
                    && !hero.creature().dead()
                    && !scene.combat().combatants().has(hero.id())) {
                scene = enter(scene, hero.id(), null, moment);
            }
        }
        if (scene.combat().combatants().size() == 0) {
            throw Refusal.notNow("No character is on this scene. Add the party first.");
        }
        return scene;
    }

    private static Scene rollFor(Scene start, List<String> ids, Moment moment) {
        Scene scene = start;
        for (String id : ids) {
            if (!scene.combat().combatants().has(id) || awaitsRoll(scene, id)) {
                double score = moment.chance().nextInt(20)
                        + 1.0
                        + scene.token(id).creature().stats().initiative();
                scene = enter(scene, id, score, moment);
            }
        }
        return scene;
    }

    private static double hundredths(double score) {
        if (!(score >= -99 && score <= 999)) {
            throw Refusal.invalid("Initiative must be from -99 to 999.");
        }
        return Math.round(score / FINEST) / (1 / FINEST);
    }

    private static Outcome<Tabletop> rollOwn(
            Tabletop state, Hero hero, Scene scene, CombatCommand.RollOwnInitiative own, Moment moment) {
        if (!awaitsRoll(scene, hero.id())) {
            throw Refusal.notNow("The DM is not waiting for your initiative.");
        }
        Campaign campaign = state.campaign()
                .changeCreature(
                        scene.id(),
                        hero.id(),
                        creature -> creature.withStats(creature.stats().with(null, null, null, own.bonus())));
        String bonus = own.bonus() == 0 ? "" : String.format(Locale.ROOT, "%+d", own.bonus());
        Roll roll = Formula.parse((own.advantage() ? "2d20kh1" : "d20") + bonus).roll(moment.chance());
        Scene entered = enter(campaign.scene(scene.id()), hero.id(), (double) roll.total(), moment);
        return DiceRules.announce(state.with(campaign.with(entered)), roll, hero, true, moment);
    }

    /** Ties go to the higher bonus, and then to chance. */
    private static Scene enter(Scene scene, String id, @Nullable Double score, Moment moment) {
        int bonus = scene.token(id).creature().stats().initiative();
        double tieBreak = (bonus + Stats.MAX_BONUS + moment.chance().nextDouble()) / (2 * Stats.MAX_BONUS + 1);
        double rank = requireNonNullElse(score, UNROLLED) + tieBreak * FINEST;
        Combat.Combatant old = scene.combat().combatants().get(id);
        Combat combat = old == null
                ? scene.combat().joinedBy(new Combat.Combatant(id, score, rank, null, null))
                : scene.combat().with(old.ranked(score, rank));
        combat.combatants().requireRoom(0, MAX_COMBATANTS, "combatants");
        return scene.withCombat(combat);
    }

    /** The moved one takes a rank between its new neighbours. The others keep theirs, so a latecomer finds its place. */
    private static Scene reorder(Scene scene, String token, UnaryOperator<Integer> toPlace) {
        Combat combat = scene.combat();
        Combat.Combatant moved = combat.combatants().require(token, "combatant");
        List<Combat.Combatant> order = new ArrayList<>(Copies.minus(combat.order(), moved::equals));
        int place = Require.between("The place", toPlace.apply(combat.order().indexOf(moved)), 0, order.size());
        if (place == combat.order().indexOf(moved)) {
            return scene;
        }
        double above =
                place == 0 ? order.getFirst().rank() + 1 : order.get(place - 1).rank();
        double below = place == order.size() ? above - 1 : order.get(place).rank();
        order.add(place, moved.ranked(moved.score(), above / 2 + below / 2));
        // A gap that has been halved to nothing is opened again.
        double rank = Double.POSITIVE_INFINITY;
        for (Combat.Combatant combatant : order) {
            rank = Math.min(combatant.rank(), Math.nextDown(rank));
            combat = combat.with(combatant.ranked(combatant.score(), rank));
        }
        return scene.withCombat(combat);
    }

    private static Scene aim(Visibility sight, Scene scene, CombatCommand.SetTarget set) {
        Token token = sight.token(scene, set.token());
        if (!sight.dm() && !token.id().equals(sight.hero())) {
            throw Refusal.forbidden("That is not your token.");
        }
        if (set.target() != null) {
            Token target = sight.token(scene, set.target());
            if (sight.dm() ? target.equals(token) : !target.creature().is(Look.Kind.ENEMY)) {
                throw Refusal.invalid(sight.dm() ? "A token cannot target itself." : "Only an enemy can be targeted.");
            }
            if (target.creature().dead()) {
                throw Refusal.invalid(target.label() + " is dead.");
            }
        }
        return scene.with(token.targeting(set.target()));
    }
}
