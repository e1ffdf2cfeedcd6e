package centerpiece.tabletop.mat;

import centerpiece.tabletop.state.StoredKind;

/** Which tokens the projector leaves out, because real figures stand there. Other screens still draw them. */
public record Miniatures(boolean characters, boolean monsters) {
    public static final StoredKind<Miniatures> KIND =
            StoredKind.one(StoredKind.Home.BOX, "miniatures", Miniatures.class, new Miniatures(false, false));
}
