package centerpiece.game;

/** A {@link Revisable} command, and the same command as it would be had the person changed nothing. */
public record Revision(Command was, Command wanted) implements Command {}
