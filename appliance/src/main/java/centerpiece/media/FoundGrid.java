package centerpiece.media;

import centerpiece.formats.MapName;
import centerpiece.tabletop.state.Grid;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a plain picture says of its grid. Where it says nothing, {@code grid} is null and the rules guess. */
public record FoundGrid(@Nullable Grid grid, GridSource source) {
    public enum GridSource {
        LINES,
        NAME,
        GUESS
    }

    /** @param folder is for working files */
    public static FoundGrid in(Path image, Vips.Size size, String name, Path folder) throws IOException {
        return in(GreyPicture.of(image, folder), size, name);
    }

    static FoundGrid in(GreyPicture grey, Vips.Size size, String name) {
        return GridLines.find(grey, size)
                .map(grid -> new FoundGrid(grid, GridSource.LINES))
                .or(() -> MapName.grid(name, size.width(), size.height())
                        .map(grid -> new FoundGrid(grid, GridSource.NAME)))
                .orElse(new FoundGrid(null, GridSource.GUESS));
    }
}
