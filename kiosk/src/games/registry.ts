import type { Component, Snippet } from 'svelte';
import type { Table } from '../link/table.svelte';
import type { Edge } from '../ui/edges';

type Loader<Props extends Record<string, unknown> = Record<string, never>> = () => Promise<{
  default: Component<Props>;
}>;

/** A game that the table can be switched to. Each screen loads only its own part, and only when it is played. */
export interface Game {
  /** As the daemon knows it. */
  name: string;
  title: string;
  icon: Component<{ size?: number }>;
  table: Loader;
  player: Loader;
  /** It takes its players from a draw, so a draw's result offers it, and it shows their order itself. */
  followsDraw?: boolean;
  /** A way in of its own, which a phone's first screen offers. Without one, players join by typing a name. */
  join?: {
    label: string;
    form: Loader<{ ondone: () => void; onback: () => void }>;
    /** Who this phone has joined as. It is then shown the game even while no game is on the table. */
    joinedAs(table: Table): string | undefined;
  };
  /** Questions for the panel, whichever game is on. */
  prompts?: Loader<{ edge: Edge }>;
  /** It places `strip`, the turn order, so that a picture that is turned or squared takes that along. */
  projector: Loader<{ strip: Snippet }>;
  /** The DM's whole page. It places `bar`, the game switch and settings, in its own top bar. */
  dm?: Loader<{ bar: Snippet }>;
}

/** A tab of Settings. */
export interface SettingsTab {
  title: string;
  screens: ('table' | 'dm')[];
  load: Loader;
}

// A game's folder registers itself with a game.ts that exports `game`, `settings` or both.
const folders = Object.values(
  import.meta.glob<{ game?: Game; settings?: SettingsTab }>('./*/game.ts', { eager: true }),
);

export const games: Game[] = folders.flatMap((folder) => folder.game ?? []);
export const gameSettings: SettingsTab[] = folders.flatMap((folder) => folder.settings ?? []);

export function gameNamed(name: string | null): Game | undefined {
  return games.find((game) => game.name === name);
}
