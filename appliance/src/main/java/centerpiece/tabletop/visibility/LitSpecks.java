package centerpiece.tabletop.visibility;

import java.util.Arrays;

/** The specks that one light reaches. It keeps only the rows that hold any, since a scene may have hundreds of lights. */
public final class LitSpecks {
    private final int firstWord;
    private final long[] words;

    /** @param all the words of a bitset over the whole lattice */
    public LitSpecks(long[] all) {
        int first = 0;
        int end = all.length;
        while (end > 0 && all[end - 1] == 0) {
            end--;
        }
        while (first < end && all[first] == 0) {
            first++;
        }
        firstWord = first;
        words = Arrays.copyOfRange(all, first, end);
    }

    public boolean has(int speck) {
        int word = (speck >> 6) - firstWord;
        return word >= 0 && word < words.length && (words[word] >>> (speck & 63) & 1) == 1;
    }

    public void addTo(long[] all) {
        for (int i = 0; i < words.length; i++) {
            all[firstWord + i] |= words[i];
        }
    }
}
