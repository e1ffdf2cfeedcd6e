package centerpiece.tabletop.state;

/** By character, the scene that it is on while that is not the live one. Its player is shown that scene, and no other. */
public record Away(String scene) {
    public static final StoredKind<Away> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "away", Away.class)
            .checkedBy((away, place) -> {
                place.campaign().hero(place.id());
                place.campaign().scene(away.scene);
            });
}
