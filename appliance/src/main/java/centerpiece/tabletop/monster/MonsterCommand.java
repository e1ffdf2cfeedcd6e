package centerpiece.tabletop.monster;

import static centerpiece.game.Role.DM;

import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Look;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface MonsterCommand extends TabletopCommand {
    /** Keeps a token for reuse. The result is "replaced" if one of exactly that name was changed, and else "saved". */
    @JsonTypeName("save-monster")
    @Allowed(DM)
    @Undoable("save monster")
    record SaveMonster(String scene, String token) implements MonsterCommand {}

    record Described(Look look, StatBlock block) {}

    /** Keeps monsters for reuse, each in place of any of exactly its name. */
    @JsonTypeName("keep-monsters")
    @Allowed(DM)
    @Undoable("save stat blocks")
    record KeepMonsters(List<Described> monsters) implements MonsterCommand {}

    record Correction(StatBlock was, StatBlock now) {}

    /** Replaces each stat block that is exactly {@code was}. What a token has lost, spent or been given stays. Old copies of the spells go too. */
    @JsonTypeName("correct-monsters")
    @Allowed(DM)
    @Undoable("correct stat blocks")
    record CorrectMonsters(
            List<Correction> corrections, @Nullable List<Spell> spells) implements MonsterCommand {}

    /** Its tokens stay. */
    @JsonTypeName("remove-monster")
    @Allowed(DM)
    @Undoable("delete monster")
    record RemoveMonster(String monster) implements MonsterCommand {}
}
