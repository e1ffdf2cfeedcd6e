package centerpiece.table;

import centerpiece.game.View;
import java.util.List;
import java.util.Map;

public record Patch(Map<String, View> set, List<String> remove) {
    boolean isEmpty() {
        return set.isEmpty() && remove.isEmpty();
    }
}
