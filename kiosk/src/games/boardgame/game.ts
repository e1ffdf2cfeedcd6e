import ChessPawn from '@lucide/svelte/icons/chess-pawn';
import type { Game, SettingsTab } from '../registry';

export const game: Game = {
  name: 'boardgame',
  title: 'Board game',
  icon: ChessPawn,
  followsDraw: true,
  table: () => import('./BoardGameTable.svelte'),
  player: () => import('./BoardGamePhone.svelte'),
  projector: () => import('./BoardGameProjector.svelte'),
};

export const settings: SettingsTab = {
  title: 'Results',
  screens: ['dm'],
  load: () => import('./night/Results.svelte'),
};
