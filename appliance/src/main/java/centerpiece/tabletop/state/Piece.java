package centerpiece.tabletop.state;

/** A token together with the creature that it stands for. It is put together when needed, and never stored. */
public record Piece(Token token, Creature creature) {
    public static Piece of(Token token, IdMap<Hero> heroes, IdMap<Monster> monsters) {
        Token.Own own = token.own();
        return new Piece(
                token,
                own == null
                        ? heroes.require(token.id(), "character").creature()
                        : sided(token, own.over(monsters.require(own.monster(), "monster"))));
    }

    /** An enemy is an ally for as long as a player has it. */
    private static Creature sided(Token token, Creature creature) {
        return token.keeper() != null && creature.is(Look.Kind.ENEMY)
                ? creature.withLook(creature.look().as(Look.Kind.ALLY))
                : creature;
    }

    public String id() {
        return token.id();
    }

    public Point at() {
        return token.at();
    }

    public Look look() {
        return creature.look();
    }

    public boolean isCharacter() {
        return token.own() == null;
    }

    /** The first has no number, so that its name says nothing of any others. */
    public String label() {
        return token.number() == 1 ? look().name() : look().name() + " " + token.number();
    }

    public Piece movedTo(Point next) {
        return new Piece(token.withAt(next), creature);
    }
}
