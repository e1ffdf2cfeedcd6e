package centerpiece.fifth;

/** The standard weapons, with their damage in one hand where they can be held so. */
public enum WeaponKind {
    CLUB("1d4", DamageType.BLUDGEONING, Grip.MELEE),
    DAGGER("1d4", DamageType.PIERCING, Grip.FINESSE),
    GREATCLUB("1d8", DamageType.BLUDGEONING, Grip.MELEE),
    HANDAXE("1d6", DamageType.SLASHING, Grip.MELEE),
    JAVELIN("1d6", DamageType.PIERCING, Grip.MELEE),
    LIGHT_HAMMER("1d4", DamageType.BLUDGEONING, Grip.MELEE),
    MACE("1d6", DamageType.BLUDGEONING, Grip.MELEE),
    QUARTERSTAFF("1d6", DamageType.BLUDGEONING, Grip.MELEE),
    SICKLE("1d4", DamageType.SLASHING, Grip.MELEE),
    SPEAR("1d6", DamageType.PIERCING, Grip.MELEE),
    DART("1d4", DamageType.PIERCING, Grip.RANGED),
    LIGHT_CROSSBOW("1d8", DamageType.PIERCING, Grip.RANGED),
    SHORTBOW("1d6", DamageType.PIERCING, Grip.RANGED),
    SLING("1d4", DamageType.BLUDGEONING, Grip.RANGED),
    BATTLEAXE("1d8", DamageType.SLASHING, Grip.MELEE),
    FLAIL("1d8", DamageType.BLUDGEONING, Grip.MELEE),
    GLAIVE("1d10", DamageType.SLASHING, Grip.MELEE),
    GREATAXE("1d12", DamageType.SLASHING, Grip.MELEE),
    GREATSWORD("2d6", DamageType.SLASHING, Grip.MELEE),
    HALBERD("1d10", DamageType.SLASHING, Grip.MELEE),
    LANCE("1d10", DamageType.PIERCING, Grip.MELEE),
    LONGSWORD("1d8", DamageType.SLASHING, Grip.MELEE),
    MAUL("2d6", DamageType.BLUDGEONING, Grip.MELEE),
    MORNINGSTAR("1d8", DamageType.PIERCING, Grip.MELEE),
    PIKE("1d10", DamageType.PIERCING, Grip.MELEE),
    RAPIER("1d8", DamageType.PIERCING, Grip.FINESSE),
    SCIMITAR("1d6", DamageType.SLASHING, Grip.FINESSE),
    SHORTSWORD("1d6", DamageType.PIERCING, Grip.FINESSE),
    TRIDENT("1d8", DamageType.PIERCING, Grip.MELEE),
    WARHAMMER("1d8", DamageType.BLUDGEONING, Grip.MELEE),
    WAR_PICK("1d8", DamageType.PIERCING, Grip.MELEE),
    WHIP("1d4", DamageType.SLASHING, Grip.FINESSE),
    BLOWGUN("1", DamageType.PIERCING, Grip.RANGED),
    HAND_CROSSBOW("1d6", DamageType.PIERCING, Grip.RANGED),
    HEAVY_CROSSBOW("1d10", DamageType.PIERCING, Grip.RANGED),
    LONGBOW("1d8", DamageType.PIERCING, Grip.RANGED),
    MUSKET("1d12", DamageType.PIERCING, Grip.RANGED),
    PISTOL("1d10", DamageType.PIERCING, Grip.RANGED),
    UNARMED_STRIKE("1", DamageType.BLUDGEONING, Grip.MELEE);

    enum Grip {
        MELEE,
        FINESSE,
        RANGED
    }

    final String dice;
    final DamageType type;
    final Grip grip;

    WeaponKind(String dice, DamageType type, Grip grip) {
        this.dice = dice;
        this.type = type;
        this.grip = grip;
    }

    Range range() {
        return switch (this) {
            case DAGGER, HANDAXE, LIGHT_HAMMER, SPEAR, TRIDENT -> new Range(5, 20, 60);
            case JAVELIN -> new Range(5, 30, 120);
            case GLAIVE, HALBERD, LANCE, PIKE, WHIP -> new Range(10, 0, 0);
            case DART -> new Range(0, 20, 60);
            case LIGHT_CROSSBOW, SHORTBOW -> new Range(0, 80, 320);
            case SLING, HAND_CROSSBOW -> new Range(0, 30, 120);
            case BLOWGUN -> new Range(0, 25, 100);
            case HEAVY_CROSSBOW -> new Range(0, 100, 400);
            case LONGBOW -> new Range(0, 150, 600);
            case MUSKET -> new Range(0, 40, 120);
            case PISTOL -> new Range(0, 30, 90);
            default -> Range.BESIDE;
        };
    }
}
