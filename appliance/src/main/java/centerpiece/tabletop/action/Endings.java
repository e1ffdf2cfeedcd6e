package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Trigger;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.state.Campaign;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends effects, with the spells that they were the last of. */
final class Endings {
    private Endings() {}

    /** The end of a casting is the end of the whole spell, and so is that of the last thing that the spell does. */
    static Campaign end(Campaign campaign, String bearer, Active active) {
        Campaign without = InForce.end(campaign, bearer, active);
        String caster = requireNonNullElse(active.source(), bearer);
        return active.concentration() && (active.casting() || isSpent(without, caster, active.effect()))
                ? Concentrating.end(without, caster)
                : without;
    }

    /** Whether the spell that a caster concentrates on does nothing any more. */
    static boolean isSpent(Campaign campaign, String caster, @Nullable ActionEffect effect) {
        return effect != null
                && effect.extras() != null
                && Stream.of(Way.SELF, Way.STAYS, Way.REPEATS, Way.SUMMONS).noneMatch(effect::has)
                && InForce.all(campaign).stream()
                        .map(InForce.Borne::active)
                        .noneMatch(other -> !other.casting() && other.concentration() && caster.equals(other.source()))
                && campaign.all(Result.KIND)
                        .values()
                        .noneMatch(waiting ->
                                waiting.purpose() == Result.Purpose.CONCENTRATION_SPELL && caster.equals(waiting.by()));
    }

    /** Ends those of a creature's effects that end when it does this. */
    static Campaign endAt(Campaign start, String bearer, Trigger.Time time) {
        Campaign campaign = start;
        for (Active active : InForce.on(start, bearer)) {
            campaign = active.trait().does(time, Trigger.Does.END) ? end(campaign, bearer, active) : campaign;
        }
        return campaign;
    }

    /** Lets time go by outside the order of turns, as a rest does, and a fight that is over. */
    static Campaign elapse(Campaign start, Predicate<String> bearers, int rounds) {
        Campaign campaign = start;
        for (InForce.Borne one : InForce.all(start)) {
            Active.Ends ends = one.active().ends();
            if (bearers.test(one.bearer())
                    && InForce.find(campaign, one.bearer(), one.active().id()).isPresent()) {
                campaign = ends != null && ends.round() - rounds <= 1
                        ? end(campaign, one.bearer(), one.active())
                        : InForce.replace(
                                campaign,
                                one.bearer(),
                                one.active()
                                        .withStartedIn(0)
                                        .withEndedIn(0)
                                        .withEnds(
                                                ends == null
                                                        ? null
                                                        : new Active.Ends(
                                                                ends.anchor(),
                                                                ends.atTurnEnd(),
                                                                ends.round() - rounds)));
            }
        }
        return campaign;
    }
}
