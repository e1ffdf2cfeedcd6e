import { isLetThrough } from '../../ui/secondTaps';

/**
 * Browsers fire no click while a second finger is down, and at a table one always is. So taps on buttons are made from
 * Pointer Events here, and components simply use `onclick`.
 */
export function behaveLikeGlass(): void {
  const pressed = new Map<number, { button: HTMLButtonElement; down: Event }>();
  const buttonOf = (target: EventTarget | null): HTMLButtonElement | null =>
    target instanceof Element ? target.closest('button') : null;

  addEventListener(
    'pointerdown',
    (event) => {
      const button = buttonOf(event.target);
      if (button && !isLetThrough(event) && event.pointerType === 'touch')
        pressed.set(event.pointerId, { button, down: event });
    },
    true,
  );
  addEventListener(
    'pointerup',
    (event) => {
      const { button, down } = pressed.get(event.pointerId) ?? {};
      pressed.delete(event.pointerId);
      // An ignored second tap.
      if (down?.defaultPrevented) return;
      if (button && button === buttonOf(document.elementFromPoint(event.clientX, event.clientY))) button.click();
    },
    true,
  );
  addEventListener('pointercancel', (event) => pressed.delete(event.pointerId), true);
  // The browser's own click would press the button again, or whatever has appeared in its place.
  addEventListener(
    'touchend',
    (event) => {
      if (event.cancelable && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener(
    'click',
    (event) => {
      if (event.isTrusted && event.pointerType === 'touch' && buttonOf(event.target)) {
        event.stopImmediatePropagation();
        event.preventDefault();
      }
    },
    true,
  );
  addEventListener('contextmenu', (event) => event.preventDefault());
  Object.assign(document.documentElement.style, { touchAction: 'none', userSelect: 'none', webkitUserSelect: 'none' });
}
