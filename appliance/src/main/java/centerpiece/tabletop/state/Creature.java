package centerpiece.tabletop.state;

import java.util.List;

/** What a token is, apart from where it stands. A character keeps one across all scenes. */
public record Creature(Look look, Stats stats, List<Condition> conditions, boolean dead, boolean locked)
        implements Piecewise {
    public static Creature of(Look look, Stats stats) {
        return new Creature(look, stats, List.of(), false, false);
    }

    public boolean is(Look.Kind kind) {
        return look.kind() == kind;
    }

    public Creature withLook(Look next) {
        return new Creature(next, stats, conditions, dead, locked);
    }

    /** A monster dies at 0 hit points, and rises when healed. A character at 0 is only down. */
    public Creature withStats(Stats next) {
        boolean crossed = !is(Look.Kind.PLAYER) && next.maxHp() > 0 && (next.hp() == 0) != (stats.hp() == 0);
        return new Creature(look, next, conditions, crossed ? next.hp() == 0 : dead, locked);
    }

    public Creature withConditions(List<Condition> next) {
        return new Creature(look, stats, next, dead, locked);
    }

    public Creature withDead(boolean next) {
        return new Creature(look, stats, conditions, next, locked);
    }

    public Creature withLocked(boolean next) {
        return new Creature(look, stats, conditions, dead, next);
    }
}
