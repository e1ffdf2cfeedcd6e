import type { Desk } from './desk.svelte';
import { DM_TOOLS } from './tools';

/** The DM's keyboard. Everything here also has a button. */
export function onKey(desk: Desk, event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest('input, textarea, select, dialog')) return;
  const key = event.key.toLowerCase();
  const tool = DM_TOOLS.find((candidate) => candidate.key === key);
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    void desk.table.send({ action: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
  } else if (!desk.board?.tools.some((inHand) => inHand.key?.(event.key))) {
    if (tool) desk.pick(tool.id);
    else if (key === 'f') desk.board?.reframe();
    else if (key === 'delete' || key === 'backspace') desk.removeSelection();
    else if (key === 'escape') desk.pick('select');
    else return;
  }
  event.preventDefault();
}
