package centerpiece.tabletop.history;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Visibility;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class HistoryViews implements FeatureViews {
    @Key("history")
    record HistoryView(@Nullable String undo, @Nullable String redo) implements View {}

    /** What a player did last, such as "Brannoch's move". */
    @Key("take-back")
    record TakeBackView(String what) implements View {}

    @Override
    public void forDm(Visibility sight, Views views) {
        History history = sight.state().get(History.KEY);
        views.put(new HistoryView(label(history.done()), label(history.undone())));
        if (!history.moves().isEmpty()) {
            views.put(new TakeBackView(history.moves().getLast().label()));
        }
    }

    private static @Nullable String label(List<History.Edit> edits) {
        return edits.isEmpty() ? null : edits.getLast().label();
    }
}
