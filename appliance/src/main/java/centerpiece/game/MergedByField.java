package centerpiece.game;

/**
 * Marks a public record whose components are changed one by one, by undo and by a {@link Revisable} command, so that what
 * someone else has done to the other components stays.
 */
public interface MergedByField {}
