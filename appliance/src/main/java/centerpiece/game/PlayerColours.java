package centerpiece.game;

import java.util.List;

/** Ten colours that can be told apart on a dark screen and on the ring. */
public final class PlayerColours {
    public static final List<String> DEFAULT = List.of(
            "#ff5d5d", "#4db5ff", "#ffe14d", "#4dff88", "#c08cff", "#ff9d3d", "#3df5e6", "#ff7ad1", "#c4f53d",
            "#f2f2f2");

    private PlayerColours() {}
}
