/**
 * A friend's tap can change the screen while a finger is on its way to it. So a control that takes another's place, or
 * comes to mean something else, ignores presses for a moment, and so does the spot that a control has left.
 */
import { CONTROLS, IGNORE_MS, ignoreUntil, wordsOf } from './controls';
import { openSheets } from './openSheets';

/** Typing makes no move by itself, and a lost key would be the greater harm. */
const TYPING = '[data-keys] *, textarea, input:not([type=checkbox], [type=radio])';

interface Placed {
  box: DOMRect;
  meaning: string;
}

/** Where a finger may still be heading. */
interface Spot {
  box: DOMRect;
  until: number;
}

type Survey = Map<Element, Placed>;

let before: Survey = new Map();
let comparing = false;
let left: Spot[] = [];
let unmarking: ReturnType<typeof setTimeout> | undefined;
const changedAt = new WeakMap<Element, number>();
/** What takes a control's place may be loaded on demand, and come some frames later. */
const latecomers = new MutationObserver(() => {
  if (!stillLeft().length) return latecomers.disconnect();
  if (comparing) return;
  for (const [control, placed] of survey()) if (!before.has(control)) guard(control, placed, left);
});

function survey(): Survey {
  const placed: Survey = new Map();
  for (const control of ([...openSheets].at(-1) ?? document).querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (!box.width || box.bottom < 0 || box.top > innerHeight || control.closest('[inert]')) continue;
    placed.set(control, {
      box,
      meaning: `${wordsOf(control)} ${control.ariaPressed} ${control.getAttribute('data-about')}`,
    });
  }
  return placed;
}

function holds(box: DOMRect, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Whether a finger aimed at the middle of what was there still gets what it wanted. */
function stays(was: Placed | undefined, now: Placed | undefined): boolean {
  if (!was || !now || was.meaning !== now.meaning) return false;
  return holds(now.box, was.box.left + was.box.width / 2, was.box.top + was.box.height / 2);
}

function guard(control: Element, placed: Placed, spots: Spot[]): void {
  if (control.matches(TYPING)) return;
  for (const { box, until } of spots) if (overlap(box, placed.box)) ignoreUntil(control, until);
}

function stillLeft(): Spot[] {
  return (left = left.filter(({ until }) => until > performance.now()));
}

/** A bare spot cannot be `aria-disabled` as a control is, so the page says that it has one. Browser tests wait for that to end. */
function markAsGuarded(): void {
  document.body.toggleAttribute('data-guarded', true);
  clearTimeout(unmarking);
  unmarking = setTimeout(() => document.body.removeAttribute('data-guarded'), IGNORE_MS);
}

/** Takes in the change, at the next frame or at a press that comes before it. */
export function catchUp(): void {
  if (!comparing) return;
  comparing = false;
  const after = survey();
  const now = performance.now();
  const wanted = [...stillLeft()];
  for (const [control, was] of before) {
    if (after.has(control) && after.get(control)?.meaning !== was.meaning) changedAt.set(control, now);
    if (control.matches(':disabled')) continue;
    const spot = { box: was.box, until: now + IGNORE_MS };
    wanted.push(spot);
    if (!stays(was, after.get(control))) left.push(spot);
  }
  if (left.at(-1)?.until === now + IGNORE_MS) markAsGuarded();
  for (const [control, placed] of after) if (!stays(before.get(control), placed)) guard(control, placed, wanted);
  before = after;
  if (left.length) latecomers.observe(document.body, { childList: true, subtree: true });
}

/** Call it just before a change that the person at this screen may not have made. */
export function expectSurprise(): void {
  if (comparing) return;
  comparing = true;
  before = survey();
  requestAnimationFrame(catchUp);
}

export function hasChangedSince(control: Element, down: Event): boolean {
  return (changedAt.get(control) ?? -Infinity) > down.timeStamp;
}

/** Whether a press on no control, such as the map or a sheet's backdrop, was meant for one that has just gone. */
export function isLeftSpot({ clientX, clientY, timeStamp }: PointerEvent): boolean {
  return left.some(({ box, until }) => timeStamp < until && holds(box, clientX, clientY));
}
