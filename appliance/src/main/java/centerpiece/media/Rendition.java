package centerpiece.media;

import java.io.IOException;
import java.nio.file.Path;

/** What is made from an original to be shown. None keeps the original's metadata. */
public enum Rendition {
    /**
     * Each level halves the last by averaging 2 by 2, and is stored without loss, so a tile's pixel depends on its own
     * square of the map and on nothing beyond it.
     */
    TILES("tiles", 0),
    THUMBNAIL("thumbnail.webp", 360),
    PORTRAIT("portrait.webp", 256),
    HANDOUT("handout.webp", 1600);

    public static final int TILE = 256;

    /** Raised when renditions come out differently, so that the cached ones are made again and the old ones swept. */
    private static final int EDITION = 2;

    final String suffix;
    private final int side;

    Rendition(String suffix, int side) {
        this.suffix = EDITION + "." + suffix;
        this.side = side;
    }

    /** Makes it in an empty folder, and returns the file or folder made. */
    Path make(Path original, Path folder) throws IOException {
        if (this == TILES) {
            Vips.convert(
                    original,
                    folder.resolve("map.dz")
                            + "[layout=dz,container=fs,depth=onetile,overlap=0,region-shrink=mean,tile-size=" + TILE
                            + ",strip,suffix=.png[compression=1,filter=up,strip]]");
            return folder.resolve("map_files");
        }
        Path file = folder.resolve(suffix);
        Vips.convert(original, file + "[Q=82,strip]", side);
        return file;
    }
}
