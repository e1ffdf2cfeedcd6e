package centerpiece.tabletop;

import centerpiece.game.Identity;
import centerpiece.game.Outcome;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Sources;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import java.util.Collections;
import java.util.List;

/** Lets each feature answer a change, and then checks and saves all of it. */
final class Settling {
    private Settling() {}

    static Outcome<Tabletop> finish(Rules.Step step, Outcome<Tabletop> outcome) {
        Tabletop before = step.before().state();
        // Whoever comes or goes changes nothing stored, and neither does loading.
        boolean all = step.starting()
                || step.cause() == Rules.Step.Cause.OPENING
                || !step.before().attendance().equals(step.attendance());
        Tabletop state = outcome.state();
        List<Source> changed = Sources.changedBetween(before, state);
        for (Feature<?> feature : Features.ALL) {
            if (all || !Collections.disjoint(feature.settlesAfter(), changed)) {
                Tabletop next = feature.rules().settle(step, state);
                if (!Identity.same(next, state)) {
                    List<Source> late = Sources.changedBetween(state, next);
                    // What it moved, raised or killed is news to the features that have had their turn.
                    for (Feature<?> earlier : Features.ALL.subList(0, Features.ALL.indexOf(feature))) {
                        if (!Collections.disjoint(earlier.settlesAfter(), late)) {
                            next = earlier.rules().settle(step, next);
                            late = Sources.changedBetween(state, next);
                        }
                    }
                    changed.addAll(late);
                }
                state = next;
            }
        }
        // Last, so that a feature can still read what a creature had as it settles its loss.
        Tabletop settled = state.with(CreatureValues.withoutGone(step.campaignBefore(), state.campaign()));
        return outcome.map(unsettled -> settled)
                .writing(Features.STORAGE.writes(
                        settled.controls().campaign(), step.campaignBefore(), settled.campaign()));
    }
}
