package centerpiece.tabletop.monster;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;

public sealed interface MonsterCommand extends TabletopCommand {
    /** Keeps a token for reuse. The result is "replaced" if one of exactly that name was changed, and else "saved". */
    @JsonTypeName("save-monster")
    @Allowed(DM)
    @Undoable("save monster")
    record SaveMonster(String scene, String token) implements MonsterCommand {}

    /** Its tokens stay. */
    @JsonTypeName("remove-monster")
    @Allowed(DM)
    @Undoable("delete monster")
    record RemoveMonster(String monster) implements MonsterCommand {}
}
