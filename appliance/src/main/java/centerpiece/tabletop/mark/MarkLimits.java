package centerpiece.tabletop.mark;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Drawing;
import centerpiece.tabletop.state.Marks;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Template;
import java.util.List;
import java.util.stream.Stream;

/** The DM's marks and everyone else's are counted apart, so that a refusal says nothing of what lies under the fog. */
public final class MarkLimits {
    public static final int MAX_SCENE_STROKES = 2000;
    public static final int MAX_SCENE_POINTS = 20_000;
    public static final int MAX_CAMPAIGN_POINTS = 150_000;

    /** In lengths of the map. It bounds the work of cutting drawings at the fog. */
    private static final int MAX_INK = 300;

    private MarkLimits() {}

    /** For a campaign from elsewhere. */
    public static void check(Campaign campaign) {
        campaign.scenes().values().forEach(scene -> {
            for (Drawing drawing :
                    scene.marks().drawings().values().map(Drawing::checked).toList()) {
                for (Point point : drawing.points()) {
                    Require.between(
                            "A drawing's position",
                            point.x(),
                            0,
                            scene.setting().width());
                    Require.between(
                            "A drawing's position",
                            point.y(),
                            0,
                            scene.setting().height());
                }
            }
            scene.marks().templates().values().forEach(MarkLimits::checked);
        });
        requireInk(campaign, true);
        requireInk(campaign, false);
    }

    /** How many one owner keeps on a scene. The oldest makes way for a new one. */
    static int templates(String owner) {
        return switch (owner) {
            case Marks.DM -> 50;
            case Marks.TABLE -> 6;
            default -> 3;
        };
    }

    static Template checked(Template template) {
        template.from().checked();
        template.to().checked();
        if (template.reach() < 1) {
            throw Refusal.invalid("Drag further to give the template a size.");
        }
        return template;
    }

    static Stream<Drawing> side(Scene scene, boolean dm) {
        return scene.marks()
                .drawings()
                .values()
                .filter(drawing -> drawing.owner().equals(Marks.DM) == dm);
    }

    static void requireInk(Campaign campaign, boolean dm) {
        int total = 0;
        for (Scene scene : campaign.scenes().values().toList()) {
            List<Drawing> drawings = side(scene, dm).toList();
            int points = drawings.stream()
                    .mapToInt(drawing -> drawing.points().size())
                    .sum();
            double ink = drawings.stream().mapToDouble(Drawing::length).sum()
                    / Math.max(scene.setting().width(), scene.setting().height());
            if (drawings.size() > MAX_SCENE_STROKES || points > MAX_SCENE_POINTS || ink > MAX_INK) {
                throw Refusal.tooLarge("The scene holds all the drawing that it can. Erase some first.");
            }
            total += points;
        }
        if (total > MAX_CAMPAIGN_POINTS) {
            throw Refusal.tooLarge("The campaign holds all the drawing that it can. Erase some first.");
        }
    }
}
