package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Moment;
import centerpiece.table.World;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Sources;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.testing.TestTable;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** A feature that is not asked to settle after a step must have had nothing to do. */
final class SkippedSettling {
    private SkippedSettling() {}

    static void check(World before, World after, TestTable table, Object message) {
        Tabletop was = before.state(Tabletop.class);
        Tabletop now = after.state(Tabletop.class);
        List<Source> changed = Sources.changedBetween(was, now);
        var step = new Rules.Step(
                Visibility.ofPublic(was, before.attendance()),
                new Moment(0, new SplittableRandom(0), after.attendance(), table.store::read),
                Rules.Step.Cause.PLAY);
        for (Feature<?> feature : Features.ALL) {
            if (Collections.disjoint(feature.settlesAfter(), changed)) {
                assertThat(Sources.changedBetween(now, feature.rules().settle(step, now)))
                        .as(
                                "what %s would have settled after %s",
                                feature.rules().getClass().getSimpleName(), message)
                        .isEmpty();
            }
        }
    }
}
