/**
 * A press acts only on what the person could have seen. People tap twice, and the first tap often puts something else
 * under the finger, which then ignores presses for a moment; `friendsTaps` does the same for what others change. A
 * control that stays as it was takes every tap, unless it is a switch, sends a form or is marked `data-once`.
 */
import { controlOf, CONTROLS, IGNORE_MS, ignoreUntil, isIgnoring, wordsOf } from './controls';
import { catchUp, hasChangedSince, isLeftSpot } from './friendsTaps';

/** Controls that stay as they were, and where a second tap would undo the first or make a second move. */
const ONCE = '[aria-pressed], [data-once], form button:not([type=button])';
/** Longer than a tap, because an answer from the box may change the spot just as an impatient finger comes back. */
const WATCH_MS = 1200;
/** A finger that stays this long is holding, and not tapping. */
const HOLD_MS = 300;
/** How far a second tap strays from the first, in pixels. */
const STRAY = 18;
const AROUND = [
  [0, 0],
  [STRAY, 0],
  [-STRAY, 0],
  [0, STRAY],
  [0, -STRAY],
] as const;

interface Seen {
  control: Element | null;
  words: string;
}

let letThroughLast: PointerEvent | undefined;

/** An ignored press that has become a hold or a drag. `isTrusted` cannot tell: the box's own panel sends every touch anew. */
export function isLetThrough(event: Event): boolean {
  return event === letThroughLast;
}

function see(target: EventTarget | null): Seen {
  const control = controlOf(target);
  return { control, words: control ? wordsOf(control) : '' };
}

function same(one: Seen, other: Seen | undefined): boolean {
  // A control that is drawn anew under the same id, as a keyboard's keys are, has not changed for the person.
  const sameId = !!one.control?.id && one.control.id === other?.control?.id;
  return (one.control === other?.control || sameId) && one.words === other?.words;
}

function distance(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** One press, and what lay around it. */
class Press {
  readonly pressed: Seen;
  liftedAt = Infinity;
  private readonly surface: Element | null;
  private around: Seen[];
  private scrolls: { box: Element; top: number; height: number }[] = [];

  constructor(readonly down: PointerEvent) {
    this.pressed = see(down.target);
    this.around = this.lookAround();
    this.surface = this.surfaceNow();
  }

  isNear(event: PointerEvent): boolean {
    return distance(event, this.down) <= 2 * STRAY;
  }

  findNewcomers(): void {
    // Whoever scrolls a list is looking at it. A list that grew or shrank may have scrolled by itself.
    const scrolled = this.scrolls.some(({ box, top, height }) => box.scrollTop !== top && box.scrollHeight === height);
    const before = this.around;
    this.around = this.lookAround();
    if (scrolled) return;
    this.around.forEach((now, i) => {
      if (now.control && !same(now, before[i]) && !same(now, this.pressed))
        ignoreUntil(now.control, performance.now() + IGNORE_MS);
    });
  }

  /** Whether a press on no control, such as the map or a sheet's backdrop, repeats this one on what it uncovered. */
  isRepeatedBy(next: PointerEvent): boolean {
    return next.timeStamp - this.liftedAt < IGNORE_MS && this.isNear(next) && this.surfaceNow() !== this.surface;
  }

  private lookAround(): Seen[] {
    const found = AROUND.map(([x, y]) => document.elementFromPoint(this.down.clientX + x, this.down.clientY + y));
    this.scrolls = [];
    for (let box = found[0]; box; box = box.parentElement)
      this.scrolls.push({ box, top: box.scrollTop, height: box.scrollHeight });
    return found.map(see);
  }

  private surfaceNow(): Element | null {
    return document.elementFromPoint(this.down.clientX, this.down.clientY)?.closest(`${CONTROLS}, dialog`) ?? null;
  }
}

/**
 * Other listeners on the window still hear an ignored press, and can tell it by `defaultPrevented`. One that turns into
 * a hold or a drag was meant, so its `pointerdown` is then sent again, untrusted. It still makes no click.
 */
export function ignoreSecondTaps(): void {
  const held = new Map<number, Press>();
  const heldBack = new Map<number, PointerEvent>();
  let lifted: Press[] = [];
  let latest: Press | undefined;
  let ignored = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function letThrough(first: PointerEvent): void {
    if (heldBack.get(first.pointerId) !== first) return;
    heldBack.delete(first.pointerId);
    first.target?.dispatchEvent((letThroughLast = new PointerEvent('pointerdown', first)));
  }

  function down(event: PointerEvent): void {
    if (isLetThrough(event)) return;
    catchUp();
    lifted = lifted.filter((press) => event.timeStamp - press.liftedAt < WATCH_MS);
    for (const press of lifted) press.findNewcomers();
    const control = controlOf(event.target);
    ignored = control
      ? isIgnoring(control, event)
      : isLeftSpot(event) || lifted.some((press) => press.isRepeatedBy(event));
    if (!ignored) return void held.set(event.pointerId, (latest = new Press(event)));
    swallow(event);
    heldBack.set(event.pointerId, event);
    setTimeout(() => letThrough(event), HOLD_MS);
  }

  function move(event: PointerEvent): void {
    const first = heldBack.get(event.pointerId);
    if (first && distance(first, event) > STRAY) letThrough(first);
  }

  function forget({ pointerId }: PointerEvent): void {
    held.delete(pointerId);
    heldBack.delete(pointerId);
  }

  function up(event: PointerEvent): void {
    const press = held.get(event.pointerId);
    forget(event);
    if (!press) return;
    const { control } = press.pressed;
    catchUp();
    if (control && hasChangedSince(control, press.down)) {
      press.down.preventDefault();
      ignored = true;
    }
    if (!press.isNear(event)) return;
    press.liftedAt = event.timeStamp;
    lifted.push(press);
    if (control?.matches(ONCE) && !control.matches(':disabled')) ignoreUntil(control, performance.now() + IGNORE_MS);
    const watch = (): void => {
      press.findNewcomers();
      if (performance.now() - press.liftedAt < WATCH_MS) requestAnimationFrame(watch);
    };
    watch();
  }

  function click(event: MouseEvent): void {
    // A click from the keyboard or from code has no press behind it.
    if (!event.detail) return;
    const control = controlOf(event.target);
    // A browser gives a finger's click to whatever has come under it by the time that it lifts.
    if (ignored || (control && control !== latest?.pressed.control && isIgnoring(control, event))) swallow(event);
  }

  addEventListener('pointerdown', down, true);
  addEventListener('pointermove', move, { capture: true, passive: true });
  addEventListener('pointerup', up, true);
  addEventListener('pointercancel', forget, true);
  addEventListener('click', click, true);
  addEventListener('dblclick', click, true);
}
