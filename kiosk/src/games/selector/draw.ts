import type { Table } from '../../link/table.svelte';
import type { DrawOptions } from '../../protocol/selector';

/** From the first finger until the result has gone. */
export function isDrawing(table: Table): boolean {
  return (table.view.get('draw')?.phase ?? 'SCREENSAVER') !== 'SCREENSAVER';
}

export function colourOf(table: Table, number: number): string {
  return table.view.get('selector-settings')?.settings.colours[number - 1] ?? 'var(--ivory)';
}

export function modeName({ mode, count }: DrawOptions): string {
  return { FIRST: 'First player', WINNERS: `${count} winners`, TEAMS: `${count} teams`, ORDER: 'Turn order' }[mode];
}
