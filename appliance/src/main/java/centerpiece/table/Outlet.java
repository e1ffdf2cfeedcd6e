package centerpiece.table;

import centerpiece.game.Effect;
import centerpiece.game.View;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The way out to one screen. It takes views and never state, may be called from any thread, and never blocks. */
public interface Outlet {
    void snapshot(Map<String, View> view);

    /** Screens that see the same change get the same instance, so it can be serialised once. */
    void patch(Patch patch);

    void effect(Effect effect);

    void reply(@Nullable Long ref, Reply reply);

    void close();
}
