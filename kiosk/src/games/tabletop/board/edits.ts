import type { Table } from '../../../link/table.svelte';

/** Makes all the DM's commands that the work sends one step of undo. A single command needs no grouping. */
export async function asOneEdit<T>(table: Table, work: () => T | Promise<T>, several = true): Promise<T> {
  if (!several) return work();
  void table.send({ action: 'group-edits', on: true });
  const result = work();
  if (result instanceof Promise) await result;
  void table.send({ action: 'group-edits', on: false });
  return result;
}
