package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/**
 * A creature on a scene. A character's token has the character's id.
 *
 * @param at its centre
 * @param number tells it from its namesakes
 * @param seen whether players have ever been shown it, which fixes its number
 */
public record Token(
        String id,
        Creature creature,
        Point at,
        int number,
        boolean seen,
        boolean hidden,
        @Nullable String target) implements Piecewise {

    public static Token of(String id, Creature creature, Point at) {
        return new Token(id, creature, at, 1, false, false, null);
    }

    public Look look() {
        return creature.look();
    }

    /** The first has no number, so that its name says nothing of any others. */
    public String label() {
        return number == 1 ? look().name() : look().name() + " " + number;
    }

    public Token withCreature(Creature next) {
        return next.equals(creature) ? this : new Token(id, next, at, number, seen, hidden, target);
    }

    public Token movedTo(Point next) {
        return new Token(id, creature, next, number, seen, hidden, target);
    }

    public Token numbered(int next, boolean nowSeen) {
        return new Token(id, creature, at, next, nowSeen, hidden, target);
    }

    public Token withHidden(boolean next) {
        return new Token(id, creature, at, number, seen, next, target);
    }

    public Token targeting(@Nullable String next) {
        return new Token(id, creature, at, number, seen, hidden, next);
    }
}
