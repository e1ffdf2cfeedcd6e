package centerpiece.tabletop.mark;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.DamageType;
import org.jspecify.annotations.Nullable;

/** How a spell's or a breath's area is painted. It changes no rule. */
public enum Element {
    FIRE,
    FROST,
    LIGHTNING,
    POISON,
    RADIANCE,
    SHADOW,
    THUNDER,
    MIST,
    WEB,
    ARCANE;

    /** By the spell where that is plain, and otherwise by its first damage. Null for what is neither magic nor an element. */
    public static @Nullable Element of(@Nullable String spell, ActionEffect effect) {
        DamageType type =
                effect.damage().isEmpty() ? null : effect.damage().getFirst().type();
        return switch (requireNonNullElse(spell, "")) {
            case "fog-cloud" -> MIST;
            case "darkness" -> SHADOW;
            case "web" -> WEB;
            case "stinking-cloud" -> POISON;
            case "ice-storm", "sleet-storm" -> FROST;
            default ->
                switch (type) {
                    case FIRE -> FIRE;
                    case COLD -> FROST;
                    case LIGHTNING -> LIGHTNING;
                    case ACID, POISON -> POISON;
                    case RADIANT -> RADIANCE;
                    case NECROTIC -> SHADOW;
                    case THUNDER -> THUNDER;
                    case FORCE, PSYCHIC -> ARCANE;
                    case null, default -> effect.helps() ? RADIANCE : spell == null ? null : ARCANE;
                };
        };
    }
}
