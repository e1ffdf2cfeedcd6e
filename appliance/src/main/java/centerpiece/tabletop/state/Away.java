package centerpiece.tabletop.state;

import centerpiece.game.Wording;

/** By character, the scene that it is on while that is not the live one. Its player is shown that scene, and no other. */
public record Away(String scene) {
    public static final StoredKind<Away> KIND = kind("away");

    /** Where each character is, while everyone is shown a scene that none is on, such as a picture. */
    public static final StoredKind<Away> PAUSED = kind("paused-away");

    private static StoredKind<Away> kind(@Wording String key) {
        return StoredKind.many(StoredKind.Home.CAMPAIGN, key, Away.class).checkedBy((away, place) -> {
            place.campaign().hero(place.id());
            place.campaign().scene(away.scene);
        });
    }
}
