import Gauge from '@lucide/svelte/icons/gauge';
import type { Game, SettingsTab } from '../registry';

export const game: Game = {
  name: 'pov',
  title: 'POV',
  icon: Gauge,
  table: () => import('./PovTable.svelte'),
  player: () => import('./PovPhone.svelte'),
  projector: () => import('./PovProjector.svelte'),
};

export const settings: SettingsTab = {
  title: 'POV decks',
  screens: ['table', 'dm'],
  load: () => import('./decks/Decks.svelte'),
};
