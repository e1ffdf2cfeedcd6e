package centerpiece.tabletop.feature;

import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;

/** Something that is on show for a while, such as a roll. */
public interface Timed {
    long until();

    /** For {@link Rules#nextDeadline}. */
    static long firstEnd(List<? extends Timed> shown) {
        return shown.isEmpty()
                ? Long.MAX_VALUE
                : shown.stream().mapToLong(Timed::until).min().orElseThrow();
    }

    /** For {@link Rules#notice}. */
    static <T extends Timed> Tabletop expire(Tabletop state, Unsaved<List<T>> key, Event event, Moment moment) {
        return event instanceof Event.Deadline
                ? state.with(key, Copies.minus(state.get(key), shown -> shown.until() <= moment.now()))
                : state;
    }
}
