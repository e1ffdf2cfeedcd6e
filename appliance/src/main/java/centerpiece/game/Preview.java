package centerpiece.game;

/** Marks a command that as a rule changes nothing saved, such as a drag in progress, so the writer is not woken for it. */
public interface Preview {}
