package centerpiece.tabletop.state;

import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.game.Words;
import org.jspecify.annotations.Nullable;

/** A scene's name and ground. Without {@code media} it is a blank grid. */
public record Setting(String name, String folder, @Nullable String media, int width, int height)
        implements MergedByField {
    public static final int MAX_SCENES = 500;
    private static final int MAX_NAME = 120;

    /** A scene exists while it has this. */
    public static final StoredKind<Setting> KIND = StoredKind.one(StoredKind.Home.SCENE, "scene", Setting.class, null)
            .checkedBy((setting, place) -> setting.checked())
            .atMost(MAX_SCENES, "scenes")
            .withMedia(Setting::media, setting -> Words.of("the map of {0}", setting.name()));

    public Setting checked() {
        return new Setting(
                Require.line("The scene's name", name, MAX_NAME),
                Require.lineOrEmpty("The folder", folder, MAX_NAME),
                Media.checked(media),
                Require.between("The width", width, 1, 1_000_000),
                Require.between("The height", height, 1, 1_000_000));
    }

    public int longerSide() {
        return Math.max(width, height);
    }
}
