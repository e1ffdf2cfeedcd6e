package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** A scene's name and ground. Without {@code media} it is a blank grid. */
public record Setting(String name, String folder, @Nullable String media, int width, int height) {}
