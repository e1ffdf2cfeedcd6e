import type { SaveRoom, SaveTrap, Sort } from '../../../protocol/tabletop';

/** What the DM is building on this page. */
class Drafting {
  pen = $state<Sort | 'edit' | 'erase'>('WALL');
  /** The wall that was last tapped in order to edit it. */
  wall = $state<string>();
  /** The room or trap whose form is open. */
  room = $state<Omit<SaveRoom, 'action'>>();
  trap = $state<Omit<SaveTrap, 'action'>>();
}

export const drafting = new Drafting();
