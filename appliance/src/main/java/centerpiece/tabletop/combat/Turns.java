package centerpiece.tabletop.combat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stepping through the order. The dead are passed over. */
final class Turns {
    private Turns() {}

    static Outcome<Tabletop> nextAfterGroup(Tabletop state, Scene scene, Combat.Turn from, Attendance attendance) {
        Outcome<Tabletop> outcome = next(state, scene, from, attendance);
        while (true) {
            Scene now = outcome.state().scene(scene.id());
            Combat.Turn turn = now.get(Combat.KIND).turn();
            if (!isOfGroup(scene.get(Combat.KIND), turn)) {
                // In a shared fight, the DM goes where the turn is.
                Scene there = turn.active() == null
                        ? null
                        : SharedFight.find(outcome.state().campaign(), now, turn.active());
                return there == null || there.id().equals(scene.id())
                        ? outcome
                        : outcome.map(next -> next.withDesk(there.id()));
            }
            outcome = next(outcome.state(), now, turn, attendance).playing(outcome.cues());
        }
    }

    /** A player may be shown as active while an unseen monster acts. Their turn then ends and the monster's goes on. */
    static Outcome<Tabletop> endOwn(Visibility visibility, Scene scene, Combat.Turn from) {
        if (from.active() == null
                || !from.active().equals(visibility.hero())
                || !from.equals(shown(scene, visibility))) {
            throw Refusal.stale("That turn is over.");
        }
        Combat combat = scene.get(Combat.KIND);
        Scene own = scene.with(Combat.KIND, new Combat(combat.combatants(), from, combat.ended()));
        return next(visibility.state().with(own), own, from, visibility.attendance())
                .map(state -> {
                    Scene now = state.scene(scene.id());
                    Combat after = now.get(Combat.KIND);
                    return from.equals(combat.turn())
                            ? state
                            : state.with(now.with(
                                    Combat.KIND, new Combat(after.combatants(), combat.turn(), after.ended())));
                });
    }

    private static boolean isOfGroup(Combat combat, Combat.Turn turn) {
        return turn.round() == combat.turn().round() && turn.active() != null && combat.isActing(turn.active());
    }

    private static Outcome<Tabletop> next(Tabletop state, Scene scene, Combat.Turn from, Attendance attendance) {
        Combat combat = current(scene, from);
        List<Combat.Spent> spent =
                spent(state, scene, scene.with(Combat.KIND, ended(state.campaign(), scene, List.of())));
        Combat next = ended(state.campaign(), scene, spent);
        List<Cue> attack = List.of();
        Combat.Combatant attacker = combat.combatants().get(from.active());
        Scene on = attacker == null
                ? scene
                : requireNonNullElse(SharedFight.find(state.campaign(), scene, attacker.id()), scene);
        String target = attacker == null ? null : on.token(attacker.id()).target();
        // Ending a turn again after stepping back plays only an attack that is new.
        if (attacker != null
                && target != null
                && on.tokens().has(target)
                && !new Combat.Blow(from.round(), target).equals(attacker.blow())) {
            Piece striker = state.campaign().piece(on, attacker.id());
            attack = Attacks.by(
                    striker, striker.creature().weapon(), state.campaign().piece(on, target), on, state, attendance);
            next = next.with(next.combatants()
                    .require(attacker.id(), "combatant")
                    .withBlow(new Combat.Blow(from.round(), target)));
        }
        Campaign campaign = state.campaign().with(scene.with(Combat.KIND, next));
        for (Combat.Spent one : spent) {
            campaign = replace(
                    campaign,
                    scene,
                    one.token(),
                    one.condition(),
                    one.condition().aRoundOn());
        }
        return Outcome.of(state.with(campaign), attack);
    }

    /** Conditions get back the rounds that they lost since that turn, unless the DM has changed them. */
    static Campaign previous(Campaign start, Scene scene, Combat.Turn from) {
        Combat combat = current(scene, from);
        Combat back =
                combat.previous(id -> SharedFight.isStanding(start, scene, id)).orElse(combat);
        for (Combat group = back; ; ) {
            Combat earlier = back.previous(id -> SharedFight.isStanding(start, scene, id))
                    .orElse(null);
            if (earlier == null || !isOfGroup(group, earlier.turn())) {
                break;
            }
            back = earlier;
        }
        Campaign campaign = start.with(scene.with(Combat.KIND, back));
        for (Combat.Ended ended : combat.ended()
                .subList(back.ended().size(), combat.ended().size())
                .reversed()) {
            for (Combat.Spent one :
                    Copies.minus(ended.spent(), spent -> SharedFight.find(start, scene, spent.token()) == null)) {
                campaign = replace(campaign, scene, one.token(), one.condition().aRoundOn(), one.condition());
            }
        }
        return campaign;
    }

    /** The turn as a viewer is told it. An unseen monster's turn already shows as the next known one, so there is no gap. */
    static Combat.Turn shown(Scene scene, Visibility visibility) {
        return withoutStrangers(scene, visibility, apparent(scene, visibility).turn());
    }

    /** Whether it is the turn of a monster that only another group sees. */
    static boolean isElsewhere(Scene scene, Visibility visibility) {
        return apparent(scene, visibility).turn().active() != null
                && shown(scene, visibility).active() == null;
    }

    /** Who will act after this turn and its group's, as far as the viewer knows. */
    static @Nullable String nextUp(Scene scene, Visibility visibility) {
        Combat now = apparent(scene, visibility);
        return now.turn().active() == null
                ? null
                : now.next(id -> !now.isActing(id) && takesSeenTurns(scene, visibility, id), List.of())
                        .map(next ->
                                withoutStrangers(scene, visibility, next.turn()).active())
                        .orElse(null);
    }

    private static Combat apparent(Scene scene, Visibility visibility) {
        Combat combat = scene.get(Combat.KIND);
        String active = combat.turn().active();
        return active == null || isSeen(scene, visibility, active)
                ? combat
                : combat.next(id -> takesSeenTurns(scene, visibility, id), List.of())
                        .orElse(new Combat(
                                combat.combatants(),
                                new Combat.Turn(combat.turn().round(), null),
                                List.of()));
    }

    private static Combat.Turn withoutStrangers(Scene scene, Visibility visibility, Combat.Turn turn) {
        return turn.active() == null
                        || visibility.knowsOf(scene, SharedFight.piece(visibility.campaign(), scene, turn.active()))
                ? turn
                : new Combat.Turn(turn.round(), null);
    }

    private static boolean takesSeenTurns(Scene scene, Visibility visibility, String id) {
        return isSeen(scene, visibility, id) && SharedFight.isStanding(visibility.campaign(), scene, id);
    }

    /** By this viewer, or by the group on its own scene, whose turns everyone at the table hears. */
    private static boolean isSeen(Scene scene, Visibility visibility, String id) {
        Piece piece = SharedFight.piece(visibility.campaign(), scene, id);
        Scene on = SharedFight.find(visibility.campaign(), scene, id);
        return visibility.knowsOf(scene, piece)
                || (on != null
                        && !on.id().equals(scene.id())
                        && visibility.area(on).exposes(piece));
    }

    private static Combat current(Scene scene, Combat.Turn from) {
        if (!scene.get(Combat.KIND).turn().equals(from)) {
            throw Refusal.stale("That turn is over.");
        }
        return scene.get(Combat.KIND);
    }

    private static Combat ended(Campaign campaign, Scene scene, List<Combat.Spent> spent) {
        return scene.get(Combat.KIND)
                .next(id -> SharedFight.isStanding(campaign, scene, id), spent)
                .orElseThrow(() -> Refusal.notNow("Nobody in the order is left standing."));
    }

    /** Those outside the order count the rounds that players see, so an ending condition hints at no unseen turn. */
    private static List<Combat.Spent> spent(Tabletop state, Scene before, Scene after) {
        Combat combat = before.get(Combat.KIND);
        if (combat.turn().active() == null) {
            return List.of();
        }
        var visibility = Visibility.ofPlayers(state, before);
        boolean newRound =
                shown(after, visibility).round() > shown(before, visibility).round();
        return SharedFight.scenesOf(state.campaign(), before.id()).stream()
                .flatMap(id -> state.campaign().pieces(state.scene(id)))
                .filter(token -> combat.combatants().has(token.id())
                        ? token.id().equals(combat.turn().active())
                        : newRound)
                .flatMap(token -> token.creature().conditions().stream()
                        .filter(condition -> condition.rounds() != null)
                        .map(condition -> new Combat.Spent(token.id(), condition)))
                .distinct()
                .toList();
    }

    private static Campaign replace(
            Campaign campaign, Scene scene, String token, @Nullable Condition from, @Nullable Condition to) {
        return campaign.changeCreature(scene.id(), token, creature -> {
            List<Condition> conditions = new ArrayList<>(creature.conditions());
            if (from != null) {
                conditions.replaceAll(condition -> condition.equals(from) ? to : condition);
            } else if (to != null
                    && conditions.size() < Condition.MAX_A_CREATURE
                    && conditions.stream().noneMatch(to::isSameAs)) {
                conditions.add(to);
            }
            return creature.withConditions(Copies.minus(conditions, Objects::isNull));
        });
    }
}
