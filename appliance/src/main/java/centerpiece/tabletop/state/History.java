package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import java.util.List;

/** The DM's edits, newest last. Campaigns share all that an edit left alone, so an entry is small. It is not saved. */
public record History(List<Edit> done, List<Edit> undone) {
    public static final History EMPTY = new History(List.of(), List.of());
    public static final int MAX_EDITS = 100;

    public record Edit(String label, Campaign before, Campaign after) {}

    public History plus(Edit edit) {
        return new History(Copies.last(Copies.plus(done, edit), MAX_EDITS), List.of());
    }
}
