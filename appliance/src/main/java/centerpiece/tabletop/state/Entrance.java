package centerpiece.tabletop.state;

/** Where those who come to a scene arrive. */
public record Entrance(Point at) {
    public static final StoredKind<Entrance> KIND = StoredKind.one(
                    StoredKind.Home.SCENE, "entrance", Entrance.class, null)
            .checkedBy((entrance, place) -> entrance.at.checked());
}
