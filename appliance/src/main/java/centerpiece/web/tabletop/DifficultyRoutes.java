package centerpiece.web.tabletop;

import centerpiece.table.Loop;
import centerpiece.tabletop.monster.Difficulty;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import java.util.List;
import java.util.Set;

/** How hard a selection and each room are. That depends on where tokens stand, so as a view it would cost every move. */
public record DifficultyRoutes(Loop loop) {
    record Question(String scene, List<String> tokens) {}

    public List<Route> routes() {
        return List.of(Route.post("/api/difficulty", Route.DM, (context, actor) -> {
            Question question = Bodies.json(context, Question.class);
            Campaign campaign = loop.world().state(Tabletop.class).campaign();
            context.json(Difficulty.of(campaign, campaign.scene(question.scene()), Set.copyOf(question.tokens())));
        }));
    }
}
