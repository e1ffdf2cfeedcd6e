import Swords from '@lucide/svelte/icons/swords';
import type { Game } from '../registry';

export const game: Game = {
  name: 'tabletop',
  title: 'Tabletop',
  icon: Swords,
  table: () => import('./Panel.svelte'),
  player: () => import('./player/Phone.svelte'),
  isJoined: (table) => !!table.view.get('own-hero'),
  projector: () => import('./Projector.svelte'),
  dm: () => import('./dm/Workbench.svelte'),
};
