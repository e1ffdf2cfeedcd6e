package centerpiece.tabletop.feature;

import centerpiece.game.Command;

/** Each feature seals its own commands under this. */
public interface TabletopCommand extends Command {}
