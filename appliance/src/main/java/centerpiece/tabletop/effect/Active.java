package centerpiece.tabletop.effect;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Trait;
import centerpiece.game.Listed;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Condition;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One effect that is in force on a creature.
 *
 * @param called the spell or action that it came from
 * @param marks the conditions or the badge that show it. It ends when they have all been taken off. A casting has none.
 * @param effect as it was used, for the saves and repeats that follow
 * @param ends null if it lasts until something ends it
 * @param ground its area, if that stays
 * @param startedIn the last round in which the start of its bearer's turn was dealt with, and {@code endedIn} its end
 * @param summoned the token that comes and goes with it
 */
@RecordBuilder
public record Active(
        String id,
        @Nullable String source,
        String called,
        Trait trait,
        List<Condition> marks,
        boolean concentration,
        @Nullable ActionEffect effect,
        @Nullable Ends ends,
        @Nullable Ground ground,
        int startedIn,
        int endedIn,
        @Nullable String summoned)
        implements Listed, ActiveBuilder.With {

    /**
     * @param anchor at whose turn
     * @param round of the fight. Outside one, time stands still at the start of round 1.
     */
    public record Ends(String anchor, boolean atTurnEnd, int round) {}

    /** @param struck those that it has acted on in the turn that {@code turn} names */
    public record Ground(String scene, String template, String turn, List<String> struck) {}

    @Override
    public String listedAs() {
        return id;
    }

    /** The spell itself, on its caster: what holds its area, its repeats and its time. */
    public boolean casting() {
        return marks.isEmpty();
    }

    public boolean has(Extras.Way way) {
        return effect != null && effect.has(way);
    }

    /** Null if no check gets its bearer free. */
    public @Nullable Integer escapeDc() {
        return effect == null || casting()
                ? null
                : has(Extras.Way.BREAK_FREE)
                        ? Integer.valueOf(effect.number())
                        : effect.extrasOrNone().escape();
    }

    void check() {
        Require.atMost(
                "An effect's name",
                id
                        + source
                        + called
                        + summoned
                        + (ends == null ? "" : ends.anchor)
                        + (ground == null ? "" : ground.scene + ground.template + ground.turn),
                800);
        trait.check();
        Require.between("The number of conditions", marks.size(), 0, Condition.MAX_A_CREATURE);
        marks.forEach(Condition::check);
        Optional.ofNullable(effect).ifPresent(ActionEffect::check);
        Require.atMost("The list of targets", ground == null ? "" : String.join("", ground.struck), 100_000);
    }
}
