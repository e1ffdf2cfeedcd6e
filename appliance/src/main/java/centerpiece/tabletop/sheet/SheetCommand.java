package centerpiece.tabletop.sheet;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Skill;
import centerpiece.fifth.Spell;
import centerpiece.fifth.WeaponKind;
import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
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
            String hero, CharacterSheet sheet, @Nullable List<String> only) implements SheetCommand, Revisable {}

    /** Null leaves a text as it is. */
    @JsonTypeName("write-sheet")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record WriteSheet(
            String hero, @Nullable String items, @Nullable String notes) implements SheetCommand, Revisable {}

    /** One thing on a sheet, whatever has become of the rest since the sender saw it. */
    sealed interface OneThing extends SheetCommand {}

    @JsonTypeName("set-score")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record SetScore(String hero, Ability ability, int score) implements OneThing {}

    enum Training {
        NONE,
        TRAINED,
        EXPERT
    }

    @JsonTypeName("train-skill")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record TrainSkill(String hero, Skill skill, Training training) implements OneThing {}

    @JsonTypeName("set-resistance")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record SetResistance(String hero, DamageType type, boolean on) implements OneThing {}

    /** {@code figure} is a key of the sheet's figures. Without a value, it is worked out again. */
    @JsonTypeName("type-figure")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record TypeFigure(String hero, String figure, @Nullable Integer value) implements OneThing {}

    /** A second of one name gets a number. */
    @JsonTypeName("add-attack")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record AddAttack(String hero, String name, WeaponKind weapon) implements OneThing {}

    /** What is left out stays as it is. An empty damage follows from the weapon again. */
    @JsonTypeName("edit-attack")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record EditAttack(
            String hero,
            String called,
            @Nullable String name,
            @Nullable Integer toHit,
            @Nullable String damage,
            @Nullable DamageType type)
            implements OneThing {}

    @JsonTypeName("remove-attack")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record RemoveAttack(String hero, String called) implements OneThing {}

    /** It replaces a counter of the same name. */
    @JsonTypeName("add-counter")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record AddCounter(String hero, Pool counter) implements OneThing {}

    @JsonTypeName("remove-counter")
    @Allowed({PLAYER, DM})
    @Undoable("sheet change")
    record RemoveCounter(String hero, String pool) implements OneThing {}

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
