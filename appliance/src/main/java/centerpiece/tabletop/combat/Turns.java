package centerpiece.tabletop.combat;

import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Room;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.List;

/** Stepping through the order. The dead are passed over. */
final class Turns {
    private Turns() {}

    static Outcome<Tabletop> next(Tabletop state, Scene scene, Combat.Turn from, Room room) {
        Combat combat = current(scene, from);
        Combat.Turn to = combat.step(from, 1, scene::isStanding);
        if (to.equals(from)) {
            throw Refusal.notNow("Nobody in the order is left standing.");
        }
        Scene stepped = scene.withCombat(new Combat(combat.combatants(), to, Math.max(0, combat.rewound() - 1)));
        Campaign campaign = state.campaign().with(stepped);
        if (from.active() == null || combat.rewound() > 0) {
            return Outcome.of(state.with(campaign));
        }
        // Those outside the order count the rounds that players see, so an ending condition hints at no unseen turn.
        var sight = new Visibility(campaign, scene, false, null);
        boolean newRound = shown(stepped, sight).round() > shown(scene, sight).round();
        for (Token token : scene.tokens().values().toList()) {
            boolean due = combat.combatants().has(token.id()) ? token.id().equals(from.active()) : newRound;
            if (due && !token.creature().conditions().isEmpty()) {
                campaign = campaign.changeCreature(scene.id(), token.id(), Turns::aRoundOn);
            }
        }
        return Outcome.of(state.with(campaign), Attacks.by(scene.token(from.active()), scene, state, room));
    }

    static Scene previous(Scene scene, Combat.Turn from) {
        Combat combat = current(scene, from);
        Combat.Turn to = combat.step(from, -1, scene::isStanding);
        return to.equals(from) ? scene : scene.withCombat(new Combat(combat.combatants(), to, combat.rewound() + 1));
    }

    /** The turn as a viewer is told it. An unseen monster's turn already shows as the next known one, so there is no gap. */
    static Combat.Turn shown(Scene scene, Visibility sight) {
        Combat.Turn turn = scene.combat().turn();
        if (turn.active() == null || sight.knowsOf(scene, scene.token(turn.active()))) {
            return turn;
        }
        Combat.Turn next =
                scene.combat().step(turn, 1, id -> sight.knowsOf(scene, scene.token(id)) && scene.isStanding(id));
        return next.equals(turn) ? new Combat.Turn(turn.round(), null) : next;
    }

    private static Combat current(Scene scene, Combat.Turn from) {
        if (!scene.combat().turn().equals(from)) {
            throw Refusal.stale("That turn is over.");
        }
        return scene.combat();
    }

    private static Creature aRoundOn(Creature creature) {
        List<Condition> left = new ArrayList<>();
        for (Condition condition : creature.conditions()) {
            Integer rounds = condition.rounds();
            if (rounds == null) {
                left.add(condition);
            } else if (rounds > 1) {
                left.add(new Condition(condition.name(), rounds - 1));
            }
        }
        return creature.withConditions(List.copyOf(left));
    }
}
