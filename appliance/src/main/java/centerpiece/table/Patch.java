package centerpiece.table;

import centerpiece.game.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public record Patch(Map<String, View> set, List<String> remove) {
    boolean isEmpty() {
        return set.isEmpty() && remove.isEmpty();
    }

    static Patch between(
            Set<String> keys, Function<String, @Nullable View> before, Function<String, @Nullable View> after) {
        Map<String, View> set = new TreeMap<>();
        List<String> remove = new ArrayList<>();
        for (String key : keys) {
            View view = after.apply(key);
            if (Objects.equals(view, before.apply(key))) {
                continue;
            }
            if (view == null) {
                remove.add(key);
            } else {
                set.put(key, view);
            }
        }
        Collections.sort(remove);
        return new Patch(set, remove);
    }
}
