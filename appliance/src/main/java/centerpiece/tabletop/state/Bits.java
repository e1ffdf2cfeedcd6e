package centerpiece.tabletop.state;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Base64;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A bitset that cannot change. It is saved as Base64. */
public final class Bits {
    private final BitSet bits;

    private Bits(BitSet bits) {
        this.bits = bits;
    }

    public static Bits of(BitSet bits) {
        return new Bits((BitSet) bits.clone());
    }

    @JsonCreator
    public static Bits parse(String base64) {
        return new Bits(BitSet.valueOf(Base64.getDecoder().decode(base64)));
    }

    public boolean get(int index) {
        return bits.get(index);
    }

    int length() {
        return bits.length();
    }

    public BitSet copy() {
        return (BitSet) bits.clone();
    }

    @JsonValue
    @Override
    public String toString() {
        return Base64.getEncoder().encodeToString(bits.toByteArray());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits that && bits.equals(that.bits);
    }

    @Override
    public int hashCode() {
        return bits.hashCode();
    }
}
