package centerpiece.tabletop.state;

/** A player character. {@code order} is its place in the roster. */
public record Hero(String id, int order, String cls, Creature creature) implements Piecewise {
    public String name() {
        return creature.look().name();
    }

    public Hero withCreature(Creature next) {
        return new Hero(id, order, cls, next);
    }
}
