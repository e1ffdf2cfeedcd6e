package centerpiece.game;

import java.util.List;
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

    /**
     * Draws a part for each bucket. One is skipped when it and {@code shared} equal the last call's, and an unchanged list
     * costs one comparison. As for {@link #part}, pass a static method reference.
     */
    default <S, B> void parts(S shared, List<B> buckets, BucketDrawing<S, B> draw) {
        buckets.forEach(bucket -> draw.draw(shared, bucket, this));
    }

    /** Draws the view's sections, of which it has one list. Those that {@link Game#staleSections} leaves out keep their last drawing. */
    default <T> void sections(List<T> sections, BiConsumer<T, Views> draw) {
        sections.forEach(section -> draw.accept(section, this));
    }

    interface BucketDrawing<S, B> {
        void draw(S shared, B bucket, Views views);
    }
}
