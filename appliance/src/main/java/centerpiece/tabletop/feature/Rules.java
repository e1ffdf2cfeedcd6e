package centerpiece.tabletop.feature;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Optional;
import java.util.Set;

/** What a feature does. Limits, checks, saving and undo follow from its stored kinds, and are not its concern. */
public interface Rules<C extends TabletopCommand> {
    Outcome<Tabletop> decide(Tabletop state, Actor actor, C command, Moment moment);

    /** What {@link #settle} answers to, besides the feature's own kinds and {@link Sources#READ_BY_ALL}. */
    default Set<Source> settlesAfter() {
        return Set.of();
    }

    /** Runs after a change to one of those, whichever feature or undo made it, and must cost no more than what changed. */
    default Tabletop settle(Step step, Tabletop state) {
        return state;
    }

    default Tabletop notice(Tabletop state, Event event, Moment moment) {
        return state;
    }

    /** What the other games should hear of a change. */
    default Optional<Event> news(Tabletop before, Tabletop after) {
        return Optional.empty();
    }

    /** When it next needs an {@link Event.Deadline}, or {@code Long.MAX_VALUE}. */
    default long nextDeadline(Tabletop state) {
        return Long.MAX_VALUE;
    }

    /**
     * The change that is being settled.
     *
     * @param before what everyone could see before it
     */
    record Step(Visibility before, Moment moment, Cause cause) {
        public enum Cause {
            PLAY,
            /** Nothing has happened but the loading. */
            START_UP,
            /** Another campaign has been opened. */
            OPENING,
            /** An undo or a redo, which puts things back and sets nothing off. */
            HISTORY
        }

        public boolean starting() {
            return cause == Cause.START_UP;
        }

        public Campaign campaignBefore() {
            return before.campaign();
        }

        public Attendance attendance() {
            return moment.attendance();
        }
    }
}
