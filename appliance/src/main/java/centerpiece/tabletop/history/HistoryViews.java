package centerpiece.tabletop.history;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.game.Words;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class HistoryViews implements FeatureViews {
    @Key("history")
    record HistoryView(
            @Nullable String undo,
            @Nullable String redo,
            @Nullable Words undoWords,
            @Nullable Words redoWords) implements View {}

    /** There is something of a player's to take back. It does not say what, or every move would send it again. */
    @Key("take-back")
    record TakeBackView(boolean possible) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(History.KEY);
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        History history = visibility.state().get(History.KEY);
        Words undo = label(history.done());
        Words redo = label(history.undone());
        views.put(new HistoryView(Words.englishOf(undo), Words.englishOf(redo), undo, redo));
        if (!history.moves().isEmpty()) {
            views.put(new TakeBackView(true));
        }
    }

    private static @Nullable Words label(List<History.Edit> edits) {
        return edits.isEmpty() ? null : edits.getLast().label();
    }
}
