package centerpiece.tabletop.sight;

import java.util.Arrays;

/** The directions in which a quarter of a view is still clear, as ranges of slope from -1 to 1. */
final class Openings {
    /** Sorted: the start and the end of each range. */
    private double[] edges = new double[32];

    private int size = 2;

    Openings() {
        edges[0] = -1;
        edges[1] = 1;
    }

    int count() {
        return size / 2;
    }

    double start(int opening) {
        return edges[2 * opening];
    }

    double end(int opening) {
        return edges[2 * opening + 1];
    }

    void close(double from, double to) {
        int first = edgesBelow(from);
        int after = first;
        while (after < size && edges[after] <= to) {
            after++;
        }
        // An odd count of edges below a slope means that it lies in an opening, which now ends or starts there.
        int added = first % 2 + after % 2;
        if (size + added > edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        if (first + added != after) {
            System.arraycopy(edges, after, edges, first + added, size - after);
            size += first + added - after;
        }
        if (first % 2 == 1) {
            edges[first] = from;
        }
        if (after % 2 == 1) {
            edges[first + added - 1] = to;
        }
    }

    private int edgesBelow(double slope) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (edges[middle] < slope) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
