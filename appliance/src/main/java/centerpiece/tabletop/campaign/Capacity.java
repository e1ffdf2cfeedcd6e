package centerpiece.tabletop.campaign;

import centerpiece.game.Identity;
import centerpiece.game.Refusal;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.mark.MarkLimits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** All campaigns are in memory, so together they may hold only so much. */
public final class Capacity {
    /** In campaigns that are at one of their limits. */
    private static final int MAX_FULL = 2;

    private Capacity() {}

    static void requireRoomFor(Tabletop state, Campaign added) {
        if (closed(state) + fullness(state.campaign()) + fullness(added) > MAX_FULL) {
            throw Refusal.tooLarge("The box has no room for another campaign. Export and delete one first.");
        }
    }

    /** Refuses a change that grows the open campaign past the room that the others leave. */
    public static void requireRoomToGrow(Tabletop before, Tabletop after) {
        if (after.bookcase().closed().isEmpty() || Identity.same(before.campaign(), after.campaign())) {
            return;
        }
        double grown = fullness(after.campaign());
        if (grown > fullness(before.campaign()) && closed(after) + grown > MAX_FULL) {
            throw Refusal.tooLarge("The box has no room for more. Export and delete another campaign first.");
        }
    }

    private static double closed(Tabletop state) {
        return state.bookcase().closed().values().stream()
                .mapToDouble(Capacity::fullness)
                .sum();
    }

    private static double fullness(Campaign campaign) {
        double text = campaign.handouts()
                .values()
                .mapToDouble(handout -> handout.text().length())
                .sum();
        return DoubleStream.of(
                        sum(campaign, Scene::squares) / Campaign.MAX_SQUARES,
                        sum(campaign, scene -> scene.tokens().size()) / Campaign.MAX_TOKENS,
                        sum(campaign, scene -> scene.layout().walls().size()) / Campaign.MAX_WALLS,
                        sum(campaign, scene -> scene.layout().rooms().size()) / Campaign.MAX_ROOMS_AND_TRAPS,
                        sum(campaign, Capacity::drawnPoints) / (2 * MarkLimits.MAX_CAMPAIGN_POINTS),
                        text / (HandoutRules.MAX_HANDOUTS * HandoutRules.MAX_TEXT))
                .max()
                .orElseThrow();
    }

    private static double drawnPoints(Scene scene) {
        return scene.marks()
                .drawings()
                .values()
                .mapToDouble(drawing -> drawing.points().size())
                .sum();
    }

    private static double sum(Campaign campaign, ToDoubleFunction<Scene> amount) {
        return campaign.scenes().values().mapToDouble(amount).sum();
    }
}
