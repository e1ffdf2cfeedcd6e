import type { SettingsTab } from '../registry';

// The selector is the table's idle screen and not a game to switch to, so the shells show it themselves.
export const settings: SettingsTab = {
  title: 'Selector',
  screens: ['table', 'dm'],
  load: () => import('./SelectorSettings.svelte'),
};
