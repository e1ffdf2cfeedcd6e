package centerpiece.table;

import centerpiece.game.Feedback;

/** Something off the loop that follows the table, such as the hardware. Called on the loop, so it must not block. */
public interface Watcher {
    default void play(Feedback feedback) {}

    default void changed(World world) {}
}
