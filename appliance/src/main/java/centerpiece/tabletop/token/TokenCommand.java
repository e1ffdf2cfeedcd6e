package centerpiece.tabletop.token;

import static centerpiece.game.Role.DM;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface TokenCommand extends TabletopCommand {

    /**
     * Copies spread over the free squares around the point. The result is their ids, with commas between.
     *
     * @param rolledHp whether each rolls the hit dice of the stat block
     * @param token one on this scene that is being copied, whose note and contents each copy gets
     */
    @JsonTypeName("add-tokens")
    @Allowed(DM)
    @Undoable("add tokens")
    record AddTokens(
            String scene,
            Look look,
            Stats stats,
            Point at,
            int count,
            boolean hidden,
            @Nullable StatBlock block,
            @Nullable Boolean rolledHp,
            @Nullable String token)
            implements TokenCommand {

        public AddTokens(String scene, Look look, Stats stats, Point at, int count, boolean hidden) {
            this(scene, look, stats, at, count, hidden, null, null, null);
        }
    }

    /** Places the characters that are not on the scene yet, at its entrance if it has one. */
    @JsonTypeName("add-party")
    @Allowed(DM)
    @Undoable("add the party")
    record AddParty(String scene, Point at) implements TokenCommand {}

    /** What is left out stays as it is. An empty portrait removes it. */
    @JsonTypeName("edit-look")
    @Allowed(DM)
    @Undoable("token change")
    record EditLook(
            String scene,
            List<String> tokens,
            @Nullable String name,
            Look.@Nullable Kind kind,
            @Nullable String colour,
            @Nullable String icon,
            @Nullable String portrait,
            Look.@Nullable Size size)
            implements TokenCommand {}

    @JsonTypeName("edit-stats")
    @Allowed(DM)
    @Undoable("hit points")
    record EditStats(
            String scene,
            List<String> tokens,
            @Nullable Integer hp,
            @Nullable Integer maxHp,
            @Nullable Integer ac,
            @Nullable Integer initiative)
            implements TokenCommand {}

    @JsonTypeName("mark-tokens")
    @Allowed(DM)
    @Undoable("token change")
    record MarkTokens(
            String scene,
            List<String> tokens,
            @Nullable Boolean hidden,
            @Nullable Boolean dead,
            @Nullable Boolean locked)
            implements TokenCommand {}

    @JsonTypeName("set-condition")
    @Allowed(DM)
    @Undoable("condition")
    record SetCondition(
            String scene,
            List<String> tokens,
            String name,
            boolean on,
            @Nullable Integer rounds) implements TokenCommand {}

    @JsonTypeName("remove-tokens")
    @Allowed(DM)
    @Undoable("delete tokens")
    record RemoveTokens(String scene, List<String> tokens) implements TokenCommand {}

    /** Gives a familiar or a summon to a character's player, or without a character takes it back. */
    @JsonTypeName("give-token")
    @Allowed(DM)
    @Undoable("give token")
    record GiveToken(String scene, String token, @Nullable String hero) implements TokenCommand {}
}
