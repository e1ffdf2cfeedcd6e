package centerpiece.game;

/**
 * Marks a command that carries a whole form or text. It may be sent with the values that the person began from, and then
 * only what they changed is applied. Its rule must write what the command carries and nothing else, because what both
 * versions of the command would do counts as unchanged.
 */
public interface Revisable {}
