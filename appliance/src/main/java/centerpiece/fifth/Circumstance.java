package centerpiece.fifth;

/** What may be true of a roll. The tabletop works these out, and a {@link Modifier} names those that it depends on. */
public enum Circumstance {
    STR,
    DEX,
    CON,
    INT,
    WIS,
    CHA,
    STEALTH,
    /** A save to keep concentrating. */
    CONCENTRATION,
    /** A save that is made again because of damage. */
    HURT,
    MAGIC,
    MELEE,
    WEAPON,
    /** It strikes with no roll, as Magic Missile does. */
    MISSILE,
    /** It would change the bearer's form. */
    TRANSFORMING,
    /** It is no attack roll. */
    UNROLLED,
    WITH_ADVANTAGE,
    FIRST_ROUND,
    /** The bearer has half its hit points or fewer. */
    BLOODIED,

    /** The bearer is incapacitated. */
    INCAPACITATED,
    // The rest are about the other creature in the roll.
    ADJACENT,
    WITHIN_15_FEET,
    /** It is the one that put this effect on the bearer. */
    SOURCE,
    /** One of the bearer's allies who can act is beside it. */
    ALLY_BESIDE,
    /** It is on the other side, and in a fight. */
    FIGHTING,
    OTHER_BLOODIED,
    OTHER_WOUNDED,
    BLINDED,
    /** The bearer is grappling it. */
    HELD,
    /** Its blindsight or truesight reaches the bearer. */
    SENSES,
    OVER_SMALL,
    OVER_MEDIUM,
    OVER_LARGE,
    OVER_HUGE,
    ABERRATION,
    UNDEAD,
    FIEND,
    CONSTRUCT,
    PLANT,
    /** An aberration, a celestial, an elemental, a fey, a fiend or an undead. */
    OTHERWORLDLY,
    NOT_HUMANOID,
    NOT_BEAST,
    /** It is immune to being charmed. */
    UNCHARMABLE,
    /** It is immune to exhaustion. */
    SLEEPLESS
}
