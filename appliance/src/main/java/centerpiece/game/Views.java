package centerpiece.game;

import java.util.function.BiConsumer;

/** Collects a view. */
public interface Views {
    void put(View view);

    /** For a view whose {@link Key} ends in a slash. */
    void put(String id, View view);

    /**
     * Draws a part of the view, or skips the work when {@code input} equals the last call's. Pass a static method
     * reference, so that the part can depend on its input alone; a lambda that captures is simply drawn every time.
     * Parts do not nest: an inner one is drawn whenever its outer one is.
     */
    default <I> void part(I input, BiConsumer<I, Views> draw) {
        draw.accept(input, this);
    }
}
