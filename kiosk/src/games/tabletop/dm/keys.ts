import type { Desk } from '../desk/desk.svelte';
import { DM_TOOLS } from './features';
import { copyTokens, pasteTokens } from '../travel/sending';
import { nextTurn } from '../combat/next-turn';
import { removeSelection } from '../token/remove';

const TYPED_IN = 'input:not([type=range], [type=file]), textarea';

/** A list or a slider keeps the focus after use. Given the letters too, a list would take P to mean POV. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return !!target.closest(TYPED_IN) || (target.matches('input, select') && !/^[a-z]$/i.test(key));
}

/** The DM's keyboard. Everything here also has a button. */
export function onKey(desk: Desk, event: KeyboardEvent): void {
  // The focus can be outside an open sheet, as it is when a sheet over that one has closed.
  if (document.querySelector('dialog[open]') || isForControl(event)) return;
  const key = event.key.toLowerCase();
  const tool = DM_TOOLS.find((candidate) => candidate.key === key);
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z' || key === 'y') void desk.takeBack(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    else if (key === 'v' && !event.repeat) void pasteTokens(desk);
    // Selected text is the browser's to copy.
    else if (key !== 'c' || getSelection()?.toString() || !copyTokens(desk)) return;
  } else if (!desk.board?.tools.some((inHand) => inHand.key?.(event.key))) {
    if (tool) desk.pick(tool.id);
    else if (key === 'n' && !event.repeat) nextTurn(desk);
    else if (key === 'f') desk.board?.reframe();
    else if (key === 'delete' || key === 'backspace') removeSelection(desk);
    else if (key === 'escape') desk.pick('select');
    else return;
  }
  event.preventDefault();
}
