package centerpiece.tabletop.fog;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

public final class FogViews {
    private static final int CHUNK = 16;

    private FogViews() {}

    /**
     * 16 by 16 specks, keyed {@code column,row}. A chunk that is all fog has no entry.
     *
     * @param bits Base64 of the revealed specks, row by row and low bit first; null when all are revealed
     */
    @Key("fog/")
    record FogView(@Nullable String bits) implements View {}

    private record Input(Side side, Fog fog) {}

    public static void draw(Side side, @Nullable Scene scene, Views views) {
        if (scene != null) {
            views.part(new Input(side, scene.fog()), FogViews::chunks);
        }
    }

    private static void chunks(Input input, Views views) {
        Lattice lattice = input.fog().lattice();
        for (int top = 0; top < lattice.rows(); top += CHUNK) {
            for (int left = 0; left < lattice.cols(); left += CHUNK) {
                var bits = new BitSet(CHUNK * CHUNK);
                for (int i = 0; i < CHUNK * CHUNK; i++) {
                    if (input.fog().reveals(left + i % CHUNK, top + i / CHUNK)) {
                        bits.set(i);
                    }
                }
                if (!bits.isEmpty()) {
                    String text = bits.cardinality() == CHUNK * CHUNK
                            ? null
                            : Bits.of(bits).toString();
                    views.put(input.side().key(left / CHUNK + "," + top / CHUNK), new FogView(text));
                }
            }
        }
    }
}
