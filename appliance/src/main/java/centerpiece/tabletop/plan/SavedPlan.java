package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.Wall;
import java.util.Map;

/**
 * The plan that a scene was built from.
 *
 * @param parts the ids of the walls, lights and rooms that it made, each under a key that says what it was made from. What
 *     is not here is the DM's own.
 * @param revision how often it has been saved
 */
public record SavedPlan(Plan plan, Map<String, String> parts, int revision) {
    public static final int MAX_IN_ALL = 100;

    public static final StoredKind<SavedPlan> KIND = StoredKind.one(
                    StoredKind.Home.SCENE, "plan", SavedPlan.class, null)
            .checkedBy((saved, place) -> {
                Plan plan = saved.plan.checked();
                Setting setting = place.scene().setting();
                StoredKind.require(
                        plan.contents() == null
                                && setting.width() == plan.cols() * plan.pixelsPerCell()
                                && setting.height() == plan.rows() * plan.pixelsPerCell()
                                && saved.parts.size() <= 2 * Wall.MAX_ON_A_SCENE
                                && saved.parts.entrySet().stream()
                                        .allMatch(part -> part.getKey().length()
                                                        + part.getValue().length()
                                                <= 200),
                        "a scene's plan");
            })
            .atMost(MAX_IN_ALL, "scenes made in the builder");
}
