package centerpiece.tabletop.roll;

import centerpiece.game.Moment;
import centerpiece.tabletop.state.Campaign;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Adds to the DM's log, whose oldest line makes way. */
public final class Log {
    private Log() {}

    /** {@code who} is null for what simply happened. */
    public static Campaign words(Campaign campaign, @Nullable String who, String text, Moment moment) {
        return add(campaign, number -> new LoggedRoll(moment.newId(), number, who, null, false, null, text));
    }

    static Campaign add(Campaign campaign, LongFunction<LoggedRoll> numbered) {
        List<LoggedRoll> log = campaign.all(LoggedRoll.KIND)
                .values()
                .sorted(Comparator.comparingLong(LoggedRoll::number))
                .toList();
        LoggedRoll line = numbered.apply(log.isEmpty() ? 1 : log.getLast().number() + 1);
        Campaign longer = campaign.with(LoggedRoll.KIND, line.id(), line);
        return log.size() < LoggedRoll.MAX
                ? longer
                : longer.without(LoggedRoll.KIND, log.getFirst().id());
    }
}
