package centerpiece.tabletop.history;

import centerpiece.game.Copies;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be taken back, newest last. Campaigns share all that an edit left alone, so an entry is small. It is not saved.
 *
 * @param done the DM's own edits
 * @param moves what players have done with their tokens and the doors
 */
public record History(
        List<Edit> done,
        List<Edit> undone,
        List<Edit> moves,
        @Nullable Group group) {
    public static final Unsaved<History> KEY =
            Unsaved.ofTheCampaign(new History(List.of(), List.of(), List.of(), null));
    public static final int MAX_EDITS = 100;
    public static final int MAX_MOVES = 20;

    /** The desks are the scenes that the DM had open. */
    public record Versions(
            Campaign before,
            Campaign after,
            @Nullable String deskBefore,
            @Nullable String deskAfter) {
        static Versions of(Tabletop before, Tabletop after) {
            return new Versions(
                    before.campaign(),
                    after.campaign(),
                    before.controls().desk(),
                    after.controls().desk());
        }
    }

    /** One step of undo, which is one change unless a click sent several commands. */
    public record Edit(Words label, List<Versions> changes) {}

    /** A DM's connection whose edits count as one step, and whether the last of {@code done} is that step. */
    public record Group(String connection, boolean started) {}

    public History plus(Edit edit, String connection) {
        boolean grouped = group != null && group.connection().equals(connection);
        List<Edit> edits = new ArrayList<>(done);
        List<Versions> changes = new ArrayList<>(
                new Group(connection, true).equals(group) ? edits.removeLast().changes() : List.of());
        changes.addAll(edit.changes());
        edits.add(new Edit(edit.label(), List.copyOf(changes)));
        return new History(
                Copies.last(edits, MAX_EDITS), List.of(), moves, grouped ? new Group(connection, true) : null);
    }

    /** After an undo, which leaves its opposite to redo. */
    History undoing(Edit opposite) {
        return new History(Copies.allButLast(done), Copies.plus(undone, opposite), moves, null);
    }

    History redoing(Edit opposite) {
        return new History(Copies.plus(done, opposite), Copies.allButLast(undone), moves, null);
    }

    public History withMoves(List<Edit> next) {
        return new History(done, undone, Copies.last(next, MAX_MOVES), group);
    }

    public History withGroup(@Nullable Group next) {
        return new History(done, undone, moves, next);
    }

    /** The pictures and sounds that undo or redo could bring back. */
    public Set<String> media() {
        Map<String, Words> uses = new HashMap<>();
        Stream.concat(done.stream(), undone.stream())
                .flatMap(edit -> edit.changes().stream())
                .flatMap(pair -> Change.between(pair.before(), pair.after()).stream())
                .forEach(change -> change.addOldMedia(uses));
        return uses.keySet();
    }
}
