package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.StoredKind;

/** How much light a scene has of itself. It counts only with sight on. */
public record Lighting(Ambient ambient) {
    public static final StoredKind<Lighting> KIND =
            StoredKind.one(StoredKind.Home.SCENE, "lighting", Lighting.class, new Lighting(Ambient.DAY));

    /** In dim light all is seen, as by day. In the dark only what is lit or within darkvision is. */
    public enum Ambient {
        DAY,
        DIM,
        DARK
    }

    public static Ambient of(Scene scene) {
        return scene.get(Sight.KIND).on() ? scene.get(KIND).ambient() : Ambient.DAY;
    }
}
