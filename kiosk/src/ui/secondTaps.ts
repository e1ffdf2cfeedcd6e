/**
 * People tap twice, and the first tap often puts something else under the finger. Whatever appears, moves or changes its
 * words where a finger has just been ignores presses for a moment. A control that stays as it was takes every tap,
 * unless it is a switch, sends a form or is marked `data-once`.
 */

const CONTROLS = 'button, a[href], input, select, textarea, summary, label, [role=button], [role=tab], [role=option]';
/** Controls that stay as they were, and where a second tap would undo the first or make a second move. */
const ONCE = '[aria-pressed], [data-once], form button:not([type=button])';
const IGNORE_MS = 500;
/** Longer, because an answer from the box may change the spot just as an impatient finger comes back. */
const WATCH_MS = 1200;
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

/** Times are compared with an event's own, so a tap that a busy page hears late still counts as a second one. */
const ignoringUntil = new WeakMap<Element, number>();

function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control?.matches(':disabled') ? null : control;
}

function see(target: EventTarget | null): Seen {
  const control = controlOf(target);
  // A count that goes up, or a key that loses its capital, is still the same control.
  return { control, words: control?.textContent.toLowerCase().replace(/\d/g, '') ?? '' };
}

function same(one: Seen, other: Seen | undefined): boolean {
  // A control that is drawn anew under the same id, as a keyboard's keys are, has not changed for the person.
  const sameId = !!one.control?.id && one.control.id === other?.control?.id;
  return (one.control === other?.control || sameId) && one.words === other?.words;
}

function ignoreForAMoment(control: Element): void {
  ignoringUntil.set(control, performance.now() + IGNORE_MS);
  if (control.ariaDisabled === 'true') return;
  control.ariaDisabled = 'true';
  const wake = (): void => {
    const left = (ignoringUntil.get(control) ?? 0) - performance.now();
    if (left > 0) setTimeout(wake, left);
    else control.ariaDisabled = null;
  };
  wake();
}

function isIgnoring(control: Element | null, event: Event): boolean {
  return !!control && event.timeStamp < (ignoringUntil.get(control) ?? 0);
}

/** One press, and what lay around it. */
class Press {
  readonly pressed: Seen;
  liftedAt = Infinity;
  private readonly surface: Element | null;
  private around: Seen[];

  constructor(private readonly down: PointerEvent) {
    this.pressed = see(down.target);
    this.around = this.lookAround();
    this.surface = this.surfaceNow();
  }

  isNear({ clientX, clientY }: PointerEvent): boolean {
    return Math.hypot(clientX - this.down.clientX, clientY - this.down.clientY) <= 2 * STRAY;
  }

  findNewcomers(): void {
    const before = this.around;
    this.around = this.lookAround();
    this.around.forEach((now, i) => {
      if (now.control && !same(now, before[i]) && !same(now, this.pressed)) ignoreForAMoment(now.control);
    });
  }

  /** Whether a press on no control, such as the map or a sheet's backdrop, repeats this one on what it uncovered. */
  isRepeatedBy(next: PointerEvent): boolean {
    return next.timeStamp - this.liftedAt < IGNORE_MS && this.isNear(next) && this.surfaceNow() !== this.surface;
  }

  private lookAround(): Seen[] {
    return AROUND.map(([x, y]) => see(document.elementFromPoint(this.down.clientX + x, this.down.clientY + y)));
  }

  private surfaceNow(): Element | null {
    return document.elementFromPoint(this.down.clientX, this.down.clientY)?.closest(`${CONTROLS}, dialog`) ?? null;
  }
}

/** Other listeners on the window still hear an ignored press, and can tell it by `defaultPrevented`. */
export function ignoreSecondTaps(): void {
  const held = new Map<number, Press>();
  let lifted: Press[] = [];
  let latest: Press | undefined;
  let ignored = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function down(event: PointerEvent): void {
    lifted = lifted.filter((press) => event.timeStamp - press.liftedAt < WATCH_MS);
    for (const press of lifted) press.findNewcomers();
    const control = controlOf(event.target);
    ignored = control ? isIgnoring(control, event) : lifted.some((press) => press.isRepeatedBy(event));
    if (ignored) swallow(event);
    else held.set(event.pointerId, (latest = new Press(event)));
  }

  function up(event: PointerEvent): void {
    const press = held.get(event.pointerId);
    held.delete(event.pointerId);
    if (!press?.isNear(event)) return;
    press.liftedAt = event.timeStamp;
    lifted.push(press);
    if (press.pressed.control?.matches(ONCE)) ignoreForAMoment(press.pressed.control);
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
    if (ignored || (control !== latest?.pressed.control && isIgnoring(control, event))) swallow(event);
  }

  addEventListener('pointerdown', down, true);
  addEventListener('pointerup', up, true);
  addEventListener('pointercancel', (event) => held.delete(event.pointerId), true);
  addEventListener('click', click, true);
  addEventListener('dblclick', click, true);
}
