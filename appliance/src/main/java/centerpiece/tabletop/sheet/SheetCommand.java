package centerpiece.tabletop.sheet;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Spell;
import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player sends these for their own character, and the DM for any. */
public sealed interface SheetCommand extends TabletopCommand {
    String hero();

    /** {@code only} names the fields to change, if not all. */
    @JsonTypeName("edit-sheet")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record EditSheet(
            String hero, CharacterSheet sheet, @Nullable List<String> only) implements SheetCommand {}

    /** It replaces a spell of the same name. */
    @JsonTypeName("learn-spell")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record LearnSpell(String hero, Spell spell) implements SheetCommand {}

    @JsonTypeName("forget-spell")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record ForgetSpell(String hero, String called) implements SheetCommand {}

    /** Null leaves a number as it is. */
    @JsonTypeName("set-hero-stats")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record SetHeroStats(
            String hero,
            @Nullable Integer hp,
            @Nullable Integer maxHp,
            @Nullable Integer ac,
            @Nullable Integer initiative)
            implements SheetCommand {}

    @JsonTypeName("clear-condition")
    @Allowed({PLAYER, DM})
    @Undoable("condition")
    record ClearCondition(String hero, String name) implements SheetCommand {}
}
