import { inKiosk } from '../../../link/kiosk';
import type { Table } from '../../../link/table.svelte';
import { today } from '../format';

/** Tells the box the date on connecting and at the end of a game, from any browser that has a clock of its own. */
export function reportDate(table: Table): void {
  const trusted = $derived(!inKiosk && ['PLAYER', 'SPARE_TABLE', 'DM'].includes(table.me?.role ?? ''));
  const ended = $derived(!!table.view.get('match-end'));
  $effect(() => {
    void [table.snapshots, ended];
    if (trusted && table.up) table.tell({ action: 'report-date', date: today() });
  });
}
