package centerpiece.tabletop.loot;

import static centerpiece.game.Role.DM;

import centerpiece.fifth.Coins;
import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface LootCommand extends TabletopCommand {
    String scene();

    String token();

    @JsonTypeName("stock-loot")
    @Allowed(DM)
    @Undoable("contents")
    record StockLoot(String scene, String token, String thing) implements LootCommand {}

    /** Takes out one thing of that name. */
    @JsonTypeName("drop-loot")
    @Allowed(DM)
    @Undoable("contents")
    record DropLoot(String scene, String token, String thing) implements LootCommand {}

    /** {@code only} names the metals to change, if not all. */
    @JsonTypeName("set-coins")
    @Allowed(DM)
    @Undoable("contents")
    record SetCoins(
            String scene,
            String token,
            Coins coins,
            @Nullable List<String> only) implements LootCommand {}

    /** Moves a part of what the token holds, or without one all of it, to the items on a character's sheet. */
    @JsonTypeName("give-loot")
    @Allowed(DM)
    @Undoable("gift")
    record GiveLoot(
            String scene,
            String token,
            String hero,
            @Nullable Loot part) implements LootCommand {}

    /** Equal shares for the characters on the scene. What does not divide stays. */
    @JsonTypeName("share-coins")
    @Allowed(DM)
    @Undoable("gift")
    record ShareCoins(String scene, String token) implements LootCommand {}
}
