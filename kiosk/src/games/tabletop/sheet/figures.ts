import type { Reply } from '../../../link/messages';
import type { Table } from '../../../link/table.svelte';
import type { CharacterSheet, SheetView } from '../../../protocol/tabletop';

export function figure(view: SheetView, key: string): number {
  return view.figures.find((one) => one.key === key)?.value ?? 0;
}

/** Changes these fields alone, so that the player and the DM can both be editing. */
export function editSheet(table: Table, hero: string, change: Partial<CharacterSheet>): Promise<Reply> | undefined {
  const sheet = table.view.get('sheet/', hero)?.sheet;
  return sheet && table.send({ action: 'edit-sheet', hero, sheet: { ...sheet, ...change }, only: Object.keys(change) });
}
