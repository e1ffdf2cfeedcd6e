package centerpiece.tabletop.fog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.VisibleArea;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public final class FogViews implements FeatureViews {
    private static final int CHUNK = 16;

    /**
     * 16 by 16 specks, keyed {@code column,row}. A chunk that is all fog has no entry.
     *
     * @param bits Base64 of the revealed specks, row by row and low bit first; null when all are revealed
     */
    @Key("fog/")
    record FogView(@Nullable String bits) implements View {}

    /** Laid out like the fog: the specks that are revealed but out of the party's sight. */
    @Key("dim/")
    record DimView(@Nullable String bits) implements View {}

    private record Input(Side side, Fog fog, @Nullable Fog inSight) {}

    @Override
    public void onBoard(Board board, Views views) {
        VisibleArea area = board.area();
        views.part(new Input(board.side(), area.fog(), null), FogViews::revealed);
        if (area.inSight() != null) {
            views.part(new Input(board.side(), area.fog(), area.inSight()), FogViews::dim);
        }
    }

    private static void revealed(Input input, Views views) {
        chunks(input, input.fog().revealed().copy(), FogView::new, views);
    }

    private static void dim(Input input, Views views) {
        BitSet specks = input.fog().revealed().copy();
        specks.andNot(requireNonNull(input.inSight()).revealed().copy());
        chunks(input, specks, DimView::new, views);
    }

    private static void chunks(Input input, BitSet specks, Function<@Nullable String, View> view, Views views) {
        int cols = input.fog().lattice().cols();
        int across = Math.ceilDiv(cols, CHUNK);
        @Nullable
        BitSet[] chunks = new BitSet[across * Math.ceilDiv(input.fog().lattice().rows(), CHUNK)];
        // A run of specks at a time, cut where it leaves a chunk or a row.
        int runEnd = 0;
        for (int from = specks.nextSetBit(0); from >= 0; ) {
            int col = from % cols;
            int row = from / cols;
            runEnd = from < runEnd ? runEnd : specks.nextClearBit(from);
            int length = Math.min(runEnd - from, Math.min(CHUNK - col % CHUNK, cols - col));
            int index = row / CHUNK * across + col / CHUNK;
            int at = row % CHUNK * CHUNK + col % CHUNK;
            BitSet chunk = requireNonNullElseGet(chunks[index], () -> new BitSet(CHUNK * CHUNK));
            chunk.set(at, at + length);
            chunks[index] = chunk;
            from = specks.nextSetBit(from + length);
        }
        for (int i = 0; i < chunks.length; i++) {
            BitSet chunk = chunks[i];
            if (chunk != null) {
                String text = chunk.cardinality() == CHUNK * CHUNK
                        ? null
                        : Bits.of(chunk).toString();
                views.put(input.side().key(i % across + "," + i / across), view.apply(text));
            }
        }
    }
}
