package centerpiece.tabletop.combat;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface CombatCommand extends TabletopCommand {

    /** Puts the scene's characters into the order, and asks their phones to roll. */
    @JsonTypeName("call-initiative")
    @Allowed(DM)
    @Undoable("call for initiative")
    record CallInitiative(String scene) implements CombatCommand {}

    /**
     * Rolls in private for those of these tokens that have no score, so it never replaces a roll just made.
     * With {@code together}, monsters of one kind share a roll and a turn.
     */
    @JsonTypeName("roll-initiative")
    @Allowed(DM)
    @Undoable("initiative roll")
    record RollInitiative(
            String scene,
            List<String> tokens,
            @Nullable Boolean together,
            @Nullable List<Integer> faces) implements CombatCommand {}

    @JsonTypeName("roll-own-initiative")
    @Allowed(PLAYER)
    record RollOwnInitiative(
            String scene,
            int bonus,
            boolean advantage,
            @Nullable List<Integer> faces) implements CombatCommand {}

    /** Those who share its turn get the score too. With {@code together}, it joins those of its kind that have that score. */
    @JsonTypeName("set-initiative")
    @Allowed(DM)
    @Undoable("initiative")
    record SetInitiative(
            String scene,
            String token,
            double score,
            @Nullable Boolean together) implements CombatCommand {
        public SetInitiative(String scene, String token, double score) {
            this(scene, token, score, null);
        }
    }

    /** Moves a combatant to this place in the order, counted from 0. */
    @JsonTypeName("move-combatant")
    @Allowed(DM)
    @Undoable("reorder")
    record MoveCombatant(String scene, String token, int place) implements CombatCommand {}

    /** Moves a combatant this many places later, or if negative earlier. */
    @JsonTypeName("shift-combatant")
    @Allowed(DM)
    @Undoable("reorder")
    record ShiftCombatant(String scene, String token, int by) implements CombatCommand {}

    @JsonTypeName("remove-combatant")
    @Allowed(DM)
    @Undoable("leave the fight")
    record RemoveCombatant(String scene, String token) implements CombatCommand {}

    /** It names the turn that it ends, so that two DM screens cannot skip one. */
    @JsonTypeName("next-turn")
    @Allowed(DM)
    @Undoable("next turn")
    record NextTurn(String scene, Combat.Turn from) implements CombatCommand {}

    @JsonTypeName("end-own-turn")
    @Allowed(PLAYER)
    record EndOwnTurn(String scene, Combat.Turn from) implements CombatCommand {}

    @JsonTypeName("previous-turn")
    @Allowed(DM)
    @Undoable("previous turn")
    record PreviousTurn(String scene, Combat.Turn from) implements CombatCommand {}

    /** Makes the fights of a split party one, and asks all its characters who are not in it to roll. */
    @JsonTypeName("share-fight")
    @Allowed(DM)
    @Undoable("joining the fights")
    record ShareFight(String scene) implements CombatCommand {}

    @JsonTypeName("end-combat")
    @Allowed(DM)
    @Undoable("end the fight")
    record EndCombat(String scene) implements CombatCommand {}

    /** Without a target, clears it. A player sets only their own. */
    @JsonTypeName("set-target")
    @Allowed({PLAYER, DM})
    @Undoable("target")
    record SetTarget(String scene, String token, @Nullable String target) implements CombatCommand {}
}
