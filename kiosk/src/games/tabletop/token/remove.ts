import type { Desk } from '../desk/desk.svelte';

export function removeSelection(desk: Desk): void {
  const tokens = desk.selection;
  const what = tokens.length === 1 ? desk.source.token(tokens[0])?.label : `${tokens.length} tokens`;
  if (tokens.length) void desk.offerUndo(desk.send({ action: 'remove-tokens', tokens }), `Removed ${what}.`);
}
