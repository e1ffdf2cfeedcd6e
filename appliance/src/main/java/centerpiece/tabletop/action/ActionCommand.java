package centerpiece.tabletop.action;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.fifth.Area;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Harm;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Trait;
import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.game.Preview;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Wherever there are {@code faces}, they are those of real dice: see {@link DiceSource}. A command on a result names the scene that its
 * sender is looking at, where the targets are looked for first.
 */
public sealed interface ActionCommand extends TabletopCommand {
    /**
     * Rolls an attack, spell or other action, spends what it costs, and leaves the DM a result.
     *
     * @param called the action's name
     * @param effect which of its effects, if not the first
     * @param tokens its targets, if not the token's own target
     * @param at where an area is aimed
     * @param slot the spell slot's level, if not the lowest that is left. 0 spends none.
     * @param mode one more source of advantage or disadvantage. NORMAL overrules them all.
     * @param type of its damage, where that is a choice
     */
    @JsonTypeName("use-action")
    @Allowed({PLAYER, DM})
    @Undoable("action")
    record UseAction(
            String scene,
            String token,
            String called,
            @Nullable Integer effect,
            @Nullable List<String> tokens,
            @Nullable Point at,
            @Nullable Integer slot,
            @Nullable RollMode mode,
            @Nullable List<Integer> faces,
            @Nullable DamageType type)
            implements ActionCommand, Perishable {}

    /** Asks where an area would lie. Only the sender is told. */
    @JsonTypeName("aim-area")
    @Allowed({PLAYER, DM})
    record AimArea(String scene, String token, Area area, Point at) implements ActionCommand, Preview {}

    /** Asks the tokens, and those in the template, for a save or a check. Monsters roll at once. */
    @JsonTypeName("ask-roll")
    @Allowed(DM)
    @Undoable("request for a roll")
    record AskRoll(
            String scene,
            List<String> tokens,
            @Nullable String template,
            D20Test test,
            @Nullable Integer dc,
            @Nullable Damage damage,
            boolean half,
            @Nullable ConditionId condition,
            boolean secret,
            @Nullable List<Integer> faces)
            implements ActionCommand {}

    /** A player makes the roll that they were asked for. The DM may make anyone's, and make it again. */
    @JsonTypeName("answer-roll")
    @Allowed({PLAYER, DM})
    @Undoable("roll")
    record AnswerRoll(
            String scene,
            String result,
            String token,
            @Nullable RollMode mode,
            @Nullable List<Integer> faces) implements ActionCommand {}

    /** What is left out stays as it is. {@code lands} turns a miss into a hit or a save into a failure, or back. */
    @JsonTypeName("change-result")
    @Allowed(DM)
    @Undoable("change of result")
    record ChangeResult(
            String scene,
            String result,
            String token,
            @Nullable Boolean lands,
            Harm.@Nullable Share share,
            @Nullable Integer amount,
            @Nullable Boolean resisted)
            implements ActionCommand {}

    /** With a share, every target takes that much. */
    @JsonTypeName("apply-result")
    @Allowed(DM)
    @Undoable("result")
    record ApplyResult(String scene, String result, Harm.@Nullable Share share) implements ActionCommand {}

    /** Takes or passes up a reaction or a rider. The DM may answer for anyone. */
    @JsonTypeName("answer-offer")
    @Allowed({PLAYER, DM})
    @Undoable("reaction")
    record AnswerOffer(
            String result,
            String token,
            String called,
            boolean take,
            @Nullable Integer slot,
            @Nullable List<Integer> faces)
            implements ActionCommand {}

    @JsonTypeName("set-habit")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record SetHabit(String hero, String called, CreatureStatus.Habit habit) implements ActionCommand {}

    /** A save or a check from the sheet, with all that bears on it. */
    @JsonTypeName("roll-test")
    @Allowed({PLAYER, DM})
    record RollTest(
            String hero,
            D20Test test,
            @Nullable RollMode mode,
            @Nullable List<Integer> faces) implements ActionCommand, Perishable {}

    /** It is ended like a condition, by its name. */
    @JsonTypeName("add-effect")
    @Allowed(DM)
    @Undoable("effect")
    record AddEffect(
            String scene,
            List<String> tokens,
            Trait trait,
            @Nullable Integer rounds) implements ActionCommand {}

    /** Negative is damage. */
    @JsonTypeName("change-hp")
    @Allowed(DM)
    @Undoable("hit points")
    record ChangeHp(String scene, List<String> tokens, int by) implements ActionCommand {}

    /** It keeps its hit points, and has the form's as temporary ones. The form ends with those, or with its badge. */
    @JsonTypeName("take-form")
    @Allowed(DM)
    @Undoable("change of form")
    record TakeForm(String scene, String token, Look look, StatBlock block) implements ActionCommand {}

    /** Asks the creature for the check that would get it out of a grapple or a web. */
    @JsonTypeName("try-escape")
    @Allowed({PLAYER, DM})
    @Undoable("action")
    record TryEscape(String scene, String token) implements ActionCommand, Perishable {}

    @JsonTypeName("stabilise")
    @Allowed(DM)
    @Undoable("stabilising")
    record Stabilise(String hero) implements ActionCommand {}

    @JsonTypeName("dismiss-result")
    @Allowed(DM)
    @Undoable("dismiss result")
    record DismissResult(String scene, String result) implements ActionCommand {}

    /**
     * For a character, or with a scene a token there. What is left out stays as it is.
     *
     * @param spend how much of {@code pool}; negative gives back
     * @param concentration what on, or empty to end it
     */
    @JsonTypeName("edit-tally")
    @Allowed({PLAYER, DM})
    @Undoable("counter")
    record EditTally(
            @Nullable String scene,
            String token,
            @Nullable String pool,
            @Nullable Integer spend,
            @Nullable Integer temporaryHp,
            @Nullable String concentration)
            implements ActionCommand {}

    @JsonTypeName("roll-death-save")
    @Allowed({PLAYER, DM})
    @Undoable("death save")
    record RollDeathSave(String hero, @Nullable List<Integer> faces) implements ActionCommand, Perishable {}

    /** The whole party rests. */
    @JsonTypeName("rest")
    @Allowed(DM)
    @Undoable("rest")
    record Rest(boolean overnight) implements ActionCommand {}

    @JsonTypeName("spend-hit-die")
    @Allowed({PLAYER, DM})
    @Undoable("hit die")
    record SpendHitDie(String hero, @Nullable List<Integer> faces) implements ActionCommand, Perishable {}

    /** Puts away the offer of hit dice. */
    @JsonTypeName("finish-rest")
    @Allowed(PLAYER)
    record FinishRest() implements ActionCommand {}
}
