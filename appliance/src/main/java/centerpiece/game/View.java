package centerpiece.game;

/** A record that may leave the daemon, built by listing what may be shown. Its class carries a {@link Key}. */
public interface View {}
