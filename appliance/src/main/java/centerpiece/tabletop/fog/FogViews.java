package centerpiece.tabletop.fog;

import static java.util.Objects.requireNonNullElseGet;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallEdge;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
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

    /** Specks that are revealed besides those in the chunks. They are numbered from 0, and apply in that order. See {@link LiftCode}. */
    @Key("lifted/")
    record LiftedView(String code) implements View {}

    private record Input(Side side, Fog fog, @Nullable WallIndex upTo) {}

    private record Lifts(Side side, List<Bits> lifts) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA, FogLifts.ON_SHOW);
    }

    @Override
    public void onBoard(Board board, Views views) {
        VisibleArea area = board.area();
        FogLifts sent = FogLifts.of(board.visibility().state(), board.scene().id());
        views.part(
                sent == null
                        ? new Input(board.side(), area.fog(), area.inSight() == null ? null : area.wallIndex())
                        : new Input(board.side(), sent.chunks(), null),
                FogViews::chunks);
        if (sent != null) {
            views.part(new Lifts(board.side(), sent.lifts()), FogViews::lifts);
        }
    }

    static int chunkOf(Lattice lattice, int speck) {
        return speck / lattice.cols() / CHUNK * Math.ceilDiv(lattice.cols(), CHUNK) + speck % lattice.cols() / CHUNK;
    }

    private static void lifts(Lifts input, Views views) {
        for (int i = 0; i < input.lifts().size(); i++) {
            views.put(
                    input.side().key(String.valueOf(i)),
                    new LiftedView(input.lifts().get(i).toString()));
        }
    }

    private static void chunks(Input input, Views views) {
        BitSet specks = (input.upTo() == null ? input.fog() : WallEdge.addedTo(input.fog(), input.upTo()))
                .revealed()
                .copy();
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
            int index = chunkOf(input.fog().lattice(), from);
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
                views.put(input.side().key(i % across + "," + i / across), new FogView(text));
            }
        }
    }
}
