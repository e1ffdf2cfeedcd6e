package centerpiece.tabletop.roll;

import centerpiece.game.Moment;
import centerpiece.tabletop.state.Campaign;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;

/** Adds to the DM's log, whose oldest line makes way. */
public final class Log {
    private Log() {}

    public static Campaign add(Campaign campaign, Fact fact, Moment moment) {
        return add(
                campaign, number -> new LoggedRoll(moment.newId(), number, null, null, false, null, null, null, fact));
    }

    static Campaign add(Campaign campaign, LongFunction<LoggedRoll> numbered) {
        LoggedRoll line = numbered.apply(campaign.all(LoggedRoll.KIND)
                        .values()
                        .mapToLong(LoggedRoll::number)
                        .max()
                        .orElse(0)
                + 1);
        return campaign.with(LoggedRoll.KIND, line.id(), line);
    }

    static Campaign trimmed(Campaign start) {
        List<LoggedRoll> log = start.all(LoggedRoll.KIND)
                .values()
                .filter(line -> !line.waits())
                .sorted(Comparator.comparingLong(LoggedRoll::number))
                .toList();
        Campaign campaign = start;
        for (LoggedRoll old : log.subList(0, Math.max(0, log.size() - LoggedRoll.MAX))) {
            campaign = campaign.without(LoggedRoll.KIND, old.id());
        }
        return campaign;
    }
}
