/** What counts as a control, what it means to the person who looks at it, and how it ignores presses for a moment. */

export const CONTROLS =
  'button, a[href], input, select, textarea, summary, label, [role=button], [role=tab], [role=option], [role=menuitem]';
/** About as long as it takes to see a change and stop a finger that is on its way. */
export const IGNORE_MS = 500;

export function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A count that goes up, or a key that loses its capital, is still the same control. */
export function wordsOf(control: Element): string {
  return control.textContent.toLowerCase().replace(/\P{L}/gu, '');
}

/** Times are compared with an event's own, so a press that a busy page hears late is judged by when it was made. */
const ignoringUntil = new WeakMap<Element, number>();

export function ignoreUntil(control: Element, until: number): void {
  ignoringUntil.set(control, Math.max(until, ignoringUntil.get(control) ?? 0));
  if (control.ariaDisabled === 'true') return;
  control.ariaDisabled = 'true';
  const wake = (): void => {
    const left = (ignoringUntil.get(control) ?? 0) - performance.now();
    if (left > 0) setTimeout(wake, left);
    else control.ariaDisabled = null;
  };
  wake();
}

export function isIgnoring(control: Element, event: Event): boolean {
  return event.timeStamp < (ignoringUntil.get(control) ?? 0);
}
