import type { Table } from '../../../link/table.svelte';
import type { Roll } from '../../../protocol/tabletop';
import { Draft } from '../../../ui/drafts.svelte';

const KEPT = 30;

/** This tab's own rolls, newest first. The DM's log cannot serve, since its gaps would count secret rolls. */
export const ownRolls = new Draft<{ id: string; roll: Roll }[]>('own-rolls', []);

export function rememberOwnRolls(table: Table): void {
  const fresh = table.view
    .all('own-roll/')
    .map(({ thrown }) => thrown)
    .filter(({ id }) => !ownRolls.value.some((old) => old.id === id));
  if (fresh.length) ownRolls.value = [...fresh.reverse(), ...ownRolls.value].slice(0, KEPT);
}
