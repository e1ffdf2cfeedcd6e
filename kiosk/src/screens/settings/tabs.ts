import { gameSettings, type SettingsTab } from '../../games/registry';
import type { Table } from '../../link/table.svelte';

interface Tab extends SettingsTab {
  /** Whether the DM's lock covers it. */
  lockable?: boolean;
  /** Whether it means nothing on a computer that is not the box. */
  boxOnly?: boolean;
}

const BOTH: Tab['screens'] = ['table', 'dm'];

const OWN: Tab[] = [
  { title: 'Network', screens: BOTH, lockable: true, boxOnly: true, load: () => import('./Network.svelte') },
  { title: 'Screen', screens: BOTH, lockable: true, boxOnly: true, load: () => import('./Display.svelte') },
  { title: 'Feel', screens: BOTH, lockable: true, load: () => import('./Feel.svelte') },
  { title: 'Ring', screens: BOTH, lockable: true, load: () => import('./Ring.svelte') },
  { title: 'Box', screens: BOTH, lockable: true, load: () => import('./Health.svelte') },
  { title: 'Check-up', screens: BOTH, load: () => import('./CheckUp.svelte') },
  { title: 'Access', screens: ['dm'], load: () => import('../dm/Access.svelte') },
  { title: 'Backup', screens: ['dm'], load: () => import('./Backup.svelte') },
  { title: 'Backup', screens: ['table'], boxOnly: true, load: () => import('./Stick.svelte') },
  { title: 'Update', screens: ['dm'], boxOnly: true, load: () => import('./Update.svelte') },
];

export function isBox(table: Table): boolean {
  return !!table.view.get('box-status')?.status.network;
}

export function tabsFor(table: Table): Tab[] {
  const all: Tab[] = [...gameSettings.map((tab) => ({ ...tab, lockable: true })), ...OWN];
  return all.filter((tab) => tab.screens.some((screen) => screen === table.screen) && (isBox(table) || !tab.boxOnly));
}

export function percent(value: number): string {
  return `${value}%`;
}
