import type { Table } from '../../../link/table.svelte';
import type { Condition } from '../../../protocol/tabletop';

/** A creature's conditions, but for those that its list of effects shows already. */
export function withoutMarks(table: Table, token: string, conditions: Condition[]): Condition[] {
  const marks = table.view.get('effects/', token)?.effects.flatMap((effect) => effect.marks) ?? [];
  return conditions.filter(({ name }) => !marks.includes(name));
}
