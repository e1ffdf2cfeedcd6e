package centerpiece.game;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An initial state and a few pure functions. States are immutable, because other threads read them. A game touches no
 * clock, thread, file or global random source: all of that arrives in the {@link Moment}.
 */
public interface Game<S, C extends Command> {
    /** Names the game's saved rows, and the game itself in {@code switch-game}. */
    String name();

    /** What all this game's commands implement. */
    Class<C> commands();

    /** The sealed types that list its commands. Java seals only within a package, so a large game has several. */
    default List<Class<? extends Command>> sealedCommands() {
        return List.of(commands());
    }

    /** Rebuilds the state from what {@link #save} listed; with nothing saved, the initial state. */
    S restore(Saved saved, Moment moment);

    /** Lists what outlasts a restart, one record an entity. Never a clock reading, a finger or a hold. */
    void save(S state, Rows rows);

    /** Lists the rows to overwrite in a backup that the DM downloads, so that it holds nothing the DM may not know. */
    default void withhold(Saved saved, Rows rows) {}

    /** Lists the rows to overwrite in a backup that is about to be restored, with what must outlast the restore. */
    default void carryOver(S state, Saved backup, Rows rows) {}

    /** The pictures and sounds that its stored rows name, each with what to call it when it is lost. */
    default Map<String, Words> media(Function<String, Saved> stored) {
        return Map.of();
    }

    /** The actor's role has passed {@link Allowed} already. Throws a {@link Refusal} to say no. */
    Outcome<S> decide(S state, Actor actor, C command, Moment moment);

    /** Does what {@code wanted} does and {@code was} does not. A game with {@link Revisable} commands overrides it. */
    default Outcome<S> revise(S state, Actor actor, C was, C wanted, Moment moment) {
        throw new UnsupportedOperationException(name() + " cannot revise");
    }

    Outcome<S> notice(S state, Event event, Moment moment);

    /** When the game next needs an {@link Event.Deadline}, on the clock of {@link Moment#now}. */
    OptionalLong nextDeadline(S state);

    /** The indexes of the {@link Views#sections} that may differ between two states, for any viewer. Null for all. */
    default @Nullable BitSet staleSections(S before, S after) {
        return null;
    }

    /** What anyone on the network may know. */
    void publicView(S state, Attendance attendance, Views views);

    /** Names those who are shown the same as this viewer, for a game whose players can be in different places. Null for the usual ones. */
    default @Nullable String audience(S state, Actor viewer) {
        return null;
    }

    /** What all of one {@link #audience} may know, in place of the public view. */
    default void sharedView(S state, Attendance attendance, @Nullable String audience, Views views) {
        publicView(state, attendance, views);
    }

    /** What this viewer alone may know. It hides a public entry of the same key. */
    void privateView(S state, Attendance attendance, Actor viewer, Views views);
}
