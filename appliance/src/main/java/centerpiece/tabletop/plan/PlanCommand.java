package centerpiece.tabletop.plan;

import static centerpiece.game.Role.DAEMON;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.monster.MonsterCommand;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public sealed interface PlanCommand extends TabletopCommand {
    /**
     * A plan whose picture is safely stored. The result is the scene's id.
     *
     * @param scene null for a new one
     * @param replaces the picture that the scene had when its plan was opened, or null to save over whatever it has now
     * @param creatures by their ids in the bestiary, those that the plan's contents name
     */
    @JsonTypeName("save-plan")
    @Allowed(DAEMON)
    @Undoable("plan")
    record SavePlan(
            @Nullable String scene,
            @Nullable String replaces,
            String name,
            String media,
            Survey survey,
            Map<String, MonsterCommand.Described> creatures)
            implements PlanCommand {}
}
