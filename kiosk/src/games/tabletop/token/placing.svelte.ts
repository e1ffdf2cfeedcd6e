import type { Reply } from '../../../link/messages';
import type { Kind, Look, StatBlock, Stats } from '../../../protocol/tabletop';
import type { Desk } from '../desk/desk.svelte';

interface Stamp {
  look: Look;
  stats: Stats;
  count: number;
  hidden: boolean;
  block?: StatBlock;
  rolledHp?: boolean;
  onplaced?: (reply: Reply) => void;
}

/** What the DM is doing with tokens on this page. */
class Placing {
  /** What the next click on the map puts down. */
  stamp = $state<Stamp>();
  /** The new token whose form is open, and why it was refused. */
  making = $state.raw<{ kind: Kind; problem?: string }>();
  /** The token whose target the next click picks. */
  aiming = $state<string>();
  /** The token whose menu is open. */
  menu = $state<string>();

  /** Puts a token in hand, for the next click on the map. */
  take(desk: Desk, look: Look, stats: Stats, onplaced?: Stamp['onplaced'], more: Partial<Stamp> = {}): void {
    desk.pick('select');
    this.stamp = { look, stats, count: 1, hidden: false, onplaced, ...more };
  }
}

export const placing = new Placing();
