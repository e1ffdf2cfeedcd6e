import type { Desk } from '../desk/desk.svelte';

export function nextTurn(desk: Desk): void {
  const from = desk.table.view.get('combat/', 'desk')?.turn;
  if (from) void desk.send({ action: 'next-turn', from });
}
