package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Glow;
import org.jspecify.annotations.Nullable;

/** What can stand on a plan. The screens know how each looks, and this says what it does. */
public enum PropKind {
    TORCH(Glow.Preset.TORCH),
    BRAZIER(Glow.Preset.TORCH),
    CAMPFIRE(Glow.Preset.CAMPFIRE),
    HEARTH(Glow.Preset.CAMPFIRE),
    CANDLES(Glow.Preset.CANDLE),
    LANTERN(Glow.Preset.LANTERN),
    CRYSTALS(Glow.Preset.MAGIC),
    PILLAR(0.35),
    STALAGMITE(0.25),
    TREE(0.35),
    PINE(0.35),
    DEAD_TREE(0.25),
    TABLE,
    ROUND_TABLE,
    DESK,
    CHAIR,
    STOOL,
    BENCH,
    THRONE,
    BED,
    BEDROLL,
    BOOKSHELF,
    RUG,
    SMALL_RUG,
    BARREL,
    CRATE,
    CHEST,
    SACKS,
    URNS,
    COINS,
    WEAPON_RACK,
    ANVIL,
    CAULDRON,
    CAGE,
    ALTAR,
    STATUE,
    TOMB,
    SIGIL,
    FOUNTAIN,
    WELL,
    TRAPDOOR,
    SPIRAL_STAIRS,
    BONES,
    RUBBLE,
    WEB,
    ROCK,
    BUSH,
    FLOWERS,
    MUSHROOMS,
    LOG,
    STUMP,
    TENT,
    CART,
    HAY,
    BOAT,
    BRIDGE;

    public static final int MAX_LIGHTS = 150;

    final Glow.@Nullable Preset light;

    /** How far from its middle it blocks sight, in squares. */
    final double girth;

    PropKind() {
        this.light = null;
        this.girth = 0;
    }

    PropKind(Glow.Preset light) {
        this.light = light;
        this.girth = 0;
    }

    PropKind(double girth) {
        this.light = null;
        this.girth = girth;
    }
}
