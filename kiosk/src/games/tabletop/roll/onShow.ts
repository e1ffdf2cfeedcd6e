import type { Table } from '../../../link/table.svelte';
import type { RollView } from '../../../protocol/tabletop';

const MAX_SHOWN = 3;

/** The rolls that this screen shows, newest first. On a phone its own come before anyone else's. */
export function rollsOnShow(table: Table): RollView[] {
  const newestFirst = (a: RollView, b: RollView): number => b.since - a.since;
  const own = table.view.all('own-roll/').map(({ thrown }) => thrown);
  const others = table.view.all('roll/').filter(({ id }) => !table.view.get('own-roll/', id));
  return [...own.sort(newestFirst), ...others.sort(newestFirst)].slice(0, MAX_SHOWN);
}
