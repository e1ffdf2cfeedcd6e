package centerpiece.tabletop.plan;

import static centerpiece.tabletop.plan.PropKind.ALTAR;
import static centerpiece.tabletop.plan.PropKind.ANVIL;
import static centerpiece.tabletop.plan.PropKind.BARREL;
import static centerpiece.tabletop.plan.PropKind.BED;
import static centerpiece.tabletop.plan.PropKind.BEDROLL;
import static centerpiece.tabletop.plan.PropKind.BENCH;
import static centerpiece.tabletop.plan.PropKind.BONES;
import static centerpiece.tabletop.plan.PropKind.BOOKSHELF;
import static centerpiece.tabletop.plan.PropKind.BRAZIER;
import static centerpiece.tabletop.plan.PropKind.CAGE;
import static centerpiece.tabletop.plan.PropKind.CAMPFIRE;
import static centerpiece.tabletop.plan.PropKind.CANDLES;
import static centerpiece.tabletop.plan.PropKind.CAULDRON;
import static centerpiece.tabletop.plan.PropKind.CHAIR;
import static centerpiece.tabletop.plan.PropKind.CHEST;
import static centerpiece.tabletop.plan.PropKind.COINS;
import static centerpiece.tabletop.plan.PropKind.CRATE;
import static centerpiece.tabletop.plan.PropKind.CRYSTALS;
import static centerpiece.tabletop.plan.PropKind.DESK;
import static centerpiece.tabletop.plan.PropKind.FOUNTAIN;
import static centerpiece.tabletop.plan.PropKind.HAY;
import static centerpiece.tabletop.plan.PropKind.HEARTH;
import static centerpiece.tabletop.plan.PropKind.LANTERN;
import static centerpiece.tabletop.plan.PropKind.MUSHROOMS;
import static centerpiece.tabletop.plan.PropKind.ROCK;
import static centerpiece.tabletop.plan.PropKind.RUBBLE;
import static centerpiece.tabletop.plan.PropKind.RUG;
import static centerpiece.tabletop.plan.PropKind.SACKS;
import static centerpiece.tabletop.plan.PropKind.SIGIL;
import static centerpiece.tabletop.plan.PropKind.SMALL_RUG;
import static centerpiece.tabletop.plan.PropKind.STALAGMITE;
import static centerpiece.tabletop.plan.PropKind.STATUE;
import static centerpiece.tabletop.plan.PropKind.STOOL;
import static centerpiece.tabletop.plan.PropKind.TABLE;
import static centerpiece.tabletop.plan.PropKind.THRONE;
import static centerpiece.tabletop.plan.PropKind.TOMB;
import static centerpiece.tabletop.plan.PropKind.TORCH;
import static centerpiece.tabletop.plan.PropKind.TRAPDOOR;
import static centerpiece.tabletop.plan.PropKind.URNS;
import static centerpiece.tabletop.plan.PropKind.WEAPON_RACK;
import static centerpiece.tabletop.plan.PropKind.WEB;
import static centerpiece.tabletop.plan.PropKind.WELL;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a generated room may have been used for, and what stands in it. */
final class RoomUses {
    /** @param middle what stands in the middle, and {@code sides} what stands along the walls, both as far as there is room */
    record Use(String name, String words, List<PropKind> middle, List<PropKind> sides, Stroke.@Nullable Paint ground) {
        Use(String name, String words, List<PropKind> middle, PropKind... sides) {
            this(name, words, middle, List.of(sides), null);
        }

        Use on(Stroke.Paint paint) {
            return new Use(name, words, middle, sides, paint);
        }
    }

    static final Use HALL = new Use(
            "Entrance",
            "The stairs end in a cold hall. Someone has kept the torches burning.",
            List.of(SMALL_RUG),
            TORCH,
            TORCH,
            URNS,
            RUBBLE);
    static final Use MOUTH = new Use(
            "Cave mouth",
            "Daylight gives out a few steps in. A draught carries smoke from farther down.",
            List.of(),
            TORCH,
            ROCK,
            BONES,
            RUBBLE);
    static final Use VAULT = new Use(
            "Hidden hoard",
            "The air is stale, and the dust lies unbroken. Something gleams.",
            List.of(),
            CANDLES,
            CHEST,
            COINS,
            URNS,
            CHEST,
            COINS,
            WEB);
    static final List<Use> ROUND = List.of(
            new Use(
                    "Summoning circle",
                    "Gold lines cross the floor, and the candles lean towards their centre.",
                    List.of(SIGIL),
                    CANDLES,
                    CANDLES,
                    BONES,
                    CANDLES),
            new Use("Cistern", "Black water turns slowly in a stone basin.", List.of(FOUNTAIN), BRAZIER, URNS, RUBBLE),
            new Use(
                    "Rotunda",
                    "A statue stands alone under a cracked dome.",
                    List.of(STATUE),
                    BRAZIER,
                    BRAZIER,
                    RUBBLE));
    static final List<Use> ROOMS = List.of(
            new Use(
                    "Guardroom",
                    "Cups and dice lie on the table, as if left a moment ago.",
                    List.of(TABLE),
                    TORCH,
                    WEAPON_RACK,
                    BARREL,
                    STOOL,
                    WEAPON_RACK,
                    CRATE),
            new Use(
                    "Barracks",
                    "Rows of bedding, and a smell of wet wool.",
                    List.of(SMALL_RUG),
                    TORCH,
                    BED,
                    BED,
                    CHEST,
                    BEDROLL,
                    BED,
                    STOOL),
            new Use(
                    "Storeroom",
                    "Barrels and sacks are stacked to the roof. Most have been gnawed.",
                    List.of(),
                    LANTERN,
                    BARREL,
                    CRATE,
                    BARREL,
                    SACKS,
                    CRATE,
                    SACKS,
                    BARREL,
                    URNS,
                    WEB),
            new Use(
                    "Shrine",
                    "Wax has run down the altar and pooled on the floor.",
                    List.of(ALTAR),
                    BRAZIER,
                    BRAZIER,
                    STATUE,
                    CANDLES,
                    BENCH,
                    URNS),
            new Use(
                    "Crypt",
                    "Stone lids line the walls. One does not sit straight.",
                    List.of(),
                    CANDLES,
                    TOMB,
                    TOMB,
                    TOMB,
                    BONES,
                    TOMB,
                    URNS,
                    WEB),
            new Use(
                    "Library",
                    "The shelves sag under swollen books.",
                    List.of(SMALL_RUG, DESK),
                    CANDLES,
                    BOOKSHELF,
                    BOOKSHELF,
                    CHAIR,
                    BOOKSHELF,
                    BOOKSHELF,
                    WEB),
            new Use(
                    "Prison",
                    "Rusted cages stand open, all but one.",
                    List.of(TRAPDOOR),
                    TORCH,
                    CAGE,
                    CAGE,
                    BONES,
                    HAY,
                    CAGE,
                    STOOL),
            new Use(
                    "Forge",
                    "The coals are still warm.",
                    List.of(ANVIL),
                    HEARTH,
                    WEAPON_RACK,
                    BARREL,
                    CRATE,
                    RUBBLE,
                    SACKS),
            new Use(
                    "Kitchen",
                    "Something grey simmers in a pot as wide as a cartwheel.",
                    List.of(CAULDRON),
                    HEARTH,
                    BARREL,
                    SACKS,
                    BENCH,
                    URNS,
                    BONES),
            new Use(
                    "Throne room",
                    "A faded carpet lies before an empty seat.",
                    List.of(RUG),
                    THRONE,
                    BRAZIER,
                    BRAZIER,
                    STATUE,
                    STATUE,
                    CHEST),
            new Use(
                    "Well room",
                    "A rope runs down into the dark, and it is pulled tight.",
                    List.of(WELL),
                    TORCH,
                    BARREL,
                    URNS,
                    MUSHROOMS),
            new Use(
                            "Flooded room",
                            "Water has come up through the floor, and lies ankle deep.",
                            List.of(),
                            TORCH,
                            RUBBLE,
                            MUSHROOMS,
                            BARREL,
                            RUBBLE)
                    .on(Stroke.Paint.WATER));
    static final List<Use> CAVERNS = List.of(
            new Use(
                    "Camp",
                    "Bedding lies round a fire that has been fed today.",
                    List.of(CAMPFIRE),
                    BEDROLL,
                    SACKS,
                    BEDROLL,
                    BARREL,
                    CRATE,
                    BONES),
            new Use(
                            "Pool",
                            "Drops fall into still water, one at a time.",
                            List.of(),
                            CRYSTALS,
                            ROCK,
                            MUSHROOMS,
                            RUBBLE,
                            ROCK)
                    .on(Stroke.Paint.WATER),
            new Use(
                            "Fungus garden",
                            "Pale caps crowd a carpet of moss.",
                            List.of(),
                            MUSHROOMS,
                            CRYSTALS,
                            MUSHROOMS,
                            MUSHROOMS,
                            ROCK,
                            MUSHROOMS)
                    .on(Stroke.Paint.GRASS),
            new Use(
                    "Crystal grotto",
                    "The walls glitter with a cold light of their own.",
                    List.of(CRYSTALS),
                    CRYSTALS,
                    STALAGMITE,
                    RUBBLE,
                    CRYSTALS,
                    ROCK),
            new Use(
                    "Den",
                    "It stinks of fur, and bones crack underfoot.",
                    List.of(BONES),
                    HAY,
                    BONES,
                    BONES,
                    ROCK,
                    RUBBLE),
            new Use("Vent", "Heat rolls off a crack full of molten rock.", List.of(), ROCK, RUBBLE, ROCK, BRAZIER)
                    .on(Stroke.Paint.LAVA),
            new Use(
                            "Shaft",
                            "The floor falls away. A dropped stone makes no sound.",
                            List.of(),
                            TORCH,
                            RUBBLE,
                            ROCK,
                            BONES)
                    .on(Stroke.Paint.PIT),
            new Use(
                    "Stone teeth",
                    "Wet spikes of rock rise from the floor.",
                    List.of(STALAGMITE),
                    STALAGMITE,
                    MUSHROOMS,
                    STALAGMITE,
                    RUBBLE,
                    STALAGMITE));

    private RoomUses() {}
}
