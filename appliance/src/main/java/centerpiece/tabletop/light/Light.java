package centerpiece.tabletop.light;

import centerpiece.game.MergedByField;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;

/** A light that stands on the map. One that is carried belongs to its creature. */
public record Light(Point at, Glow glow, boolean lit) implements MergedByField {
    public static final int MAX_ON_A_SCENE = 500;
    public static final int MAX_IN_ALL = 20_000;

    public static final StoredKind<Light> KIND = StoredKind.many(StoredKind.Home.SCENE, "light", Light.class)
            .checkedBy((light, place) -> {
                light.glow.check();
                light.at.checked();
            })
            .atMostOnAScene(MAX_ON_A_SCENE, "lights")
            .atMost(MAX_IN_ALL, "lights over all scenes");

    /** By character, the light that it put out last, which is the one that it lights again. */
    public static final StoredKind<Glow> STOWED = StoredKind.many(StoredKind.Home.CAMPAIGN, "stowed-light", Glow.class)
            .belongingToACreature(false)
            .checkedBy((glow, place) -> {
                place.campaign().hero(place.id());
                glow.check();
            });
}
