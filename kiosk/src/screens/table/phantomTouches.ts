/**
 * The 10-inch panel is reported to send a touch of no duration by itself, every 13 s. No finger is that quick. A touch is
 * known for one only when it lifts, so each is held back for about a frame, and then passed on as it came.
 */

/** Not 0, because Chromium on Linux stamps a touch with the time that it reads it. A finger's tap is several times this. */
const PHANTOM_MS = 12;
const HOLD_MS = 16;
/** On the very pixel where a phantom has been, so that a busy browser cannot let the next one through. */
const WARY_HOLD_MS = 250;

interface Held {
  down: PointerEvent;
  timer?: ReturnType<typeof setTimeout>;
}

function resend(type: string, original: PointerEvent): void {
  const copy = new PointerEvent(type, original);
  Object.defineProperty(copy, 'timeStamp', { value: original.timeStamp });
  const { target, clientX, clientY } = original;
  const stillThere = target instanceof Node && target.isConnected;
  (stillThere ? target : document.elementFromPoint(clientX, clientY))?.dispatchEvent(copy);
}

/** Must be the first to listen. */
export function ignorePhantomTouches(): void {
  const touches = new Map<number, Held>();
  let phantom: PointerEvent | undefined;
  /** Whether the touch that lifted last was one. Its other events follow at once. */
  let justLifted = false;

  function passOn(pointerId: number): void {
    const held = touches.get(pointerId);
    if (held?.timer === undefined) return;
    clearTimeout(held.timer);
    held.timer = undefined;
    resend('pointerdown', held.down);
  }

  function down(event: PointerEvent): void {
    event.stopImmediatePropagation();
    const wary = event.clientX === phantom?.clientX && event.clientY === phantom.clientY;
    const timer = setTimeout(() => passOn(event.pointerId), wary ? WARY_HOLD_MS : HOLD_MS);
    touches.set(event.pointerId, { down: event, timer });
  }

  function end(event: PointerEvent): void {
    const held = touches.get(event.pointerId);
    justLifted = !!held && event.timeStamp - held.down.timeStamp < PHANTOM_MS;
    if (held && justLifted) {
      phantom = held.down;
      event.stopImmediatePropagation();
      if (held.timer === undefined) resend('pointercancel', event);
      clearTimeout(held.timer);
    } else {
      passOn(event.pointerId);
    }
    touches.delete(event.pointerId);
  }

  function listen(
    type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
    hear: (event: PointerEvent) => void,
  ): void {
    addEventListener(type, (event) => event.isTrusted && event.pointerType === 'touch' && hear(event), true);
  }

  listen('pointerdown', down);
  listen('pointermove', (event) => passOn(event.pointerId));
  listen('pointerup', end);
  listen('pointercancel', end);
  listen('pointerleave', (event) => event.pointerId === phantom?.pointerId && event.stopImmediatePropagation());
  // Or the browser would make a click of it, and move the focus.
  addEventListener('touchend', (event) => justLifted && event.cancelable && event.preventDefault(), {
    capture: true,
    passive: false,
  });
}
