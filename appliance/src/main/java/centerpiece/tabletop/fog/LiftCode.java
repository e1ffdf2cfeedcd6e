package centerpiece.tabletop.fog;

import centerpiece.tabletop.state.Bits;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Says in few bytes which of the fogged specks have been lifted. Going through the fogged ones in order, it counts those that
 * stay, then those that are lifted less one, and so on in turn. The counts are in exponential Golomb code: of order 0 for those
 * that are lifted, and for the rest of the order that the first three bits give. The low bit of a byte comes first.
 */
final class LiftCode {
    private static final int ORDER_BITS = 3;

    private final BitSet bits = new BitSet();
    private int length;

    private LiftCode(int[] counts, int order) {
        write(order, ORDER_BITS);
        for (int i = 0; i < counts.length; i++) {
            int low = i % 2 == 0 ? order : 0;
            int value = counts[i] - i % 2 + (1 << low);
            int digits = Integer.SIZE - Integer.numberOfLeadingZeros(value);
            write(value, 2 * digits - 1 - low);
        }
    }

    static Bits of(BitSet revealed, BitSet lifted) {
        int[] counts = counts(revealed.toLongArray(), lifted.toLongArray());
        return Bits.of(IntStream.of(0, 2, 4, 6)
                .mapToObj(order -> new LiftCode(counts, order))
                .min(Comparator.comparingInt(code -> code.length))
                .orElseThrow()
                .bits);
    }

    private static int[] counts(long[] revealed, long[] lifted) {
        IntStream.Builder counts = IntStream.builder();
        boolean lifting = false;
        int count = 0;
        for (int i = 0; i <= lifted.length; i++) {
            long fogged = i < revealed.length && i < lifted.length ? ~revealed[i] : -1;
            long word = i < lifted.length ? lifted[i] : 0;
            for (; fogged != 0 && (lifting || (word & fogged) != 0); fogged &= fogged - 1) {
                if (lifting != ((word & fogged & -fogged) != 0)) {
                    counts.add(count);
                    count = 0;
                    lifting = !lifting;
                }
                count++;
            }
            count += Long.bitCount(fogged);
        }
        return counts.build().toArray();
    }

    private void write(long value, int digits) {
        for (int digit = digits - 1; digit >= 0; digit--) {
            bits.set(length++, (value >> digit & 1) == 1);
        }
    }
}
