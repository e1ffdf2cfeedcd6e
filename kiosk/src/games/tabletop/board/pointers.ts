import type { Point } from '../../../protocol/tabletop';
import type { Board } from './board';
import { distance } from './camera';
import type { Gesture, Press } from './parts';

/** A press that strays less than this is a tap. */
const SLOP_PX = 6;
export const HOLD_MS = 550;

interface Pointer {
  press: Press;
  start: Point;
  screen: Point;
  moved: boolean;
  since: number;
  /** Without one, the pointer pans or pinches. */
  gesture: Gesture | undefined;
}

/** Hands each pointer to a tool or to the camera. Any number may be down at once. */
export class Pointers {
  private readonly down = new Map<number, Pointer>();
  private readonly listening = new AbortController();
  private holding: ReturnType<typeof setTimeout> | undefined;
  private corner: Point = { x: 0, y: 0 };

  constructor(private readonly board: Board) {
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ): void => board.host.addEventListener(type, listener, { signal: this.listening.signal, passive: false });
    on('pointerdown', (event) => this.press(event));
    on('pointermove', (event) => this.move(event));
    on('pointerup', (event) => this.release(event));
    on('pointercancel', (event) => this.release(event));
    on('pointerleave', () => board.tools.forEach((tool) => tool.hover?.(undefined)));
    on('wheel', (event) => this.wheel(event));
    on('contextmenu', (event) => event.preventDefault());
  }

  get busy(): boolean {
    return this.down.size > 0;
  }

  destroy(): void {
    this.listening.abort();
    clearTimeout(this.holding);
    for (const pointer of this.down.values()) pointer.gesture?.cancel?.();
  }

  /** Measuring the page forces a layout, so it is not done during a drag. */
  private locate(event: MouseEvent): Point {
    if (!this.busy) this.corner = this.board.host.getBoundingClientRect();
    return { x: event.clientX - this.corner.x, y: event.clientY - this.corner.y };
  }

  private press(event: PointerEvent): void {
    // First, so that a number being typed goes to the token that it was typed for.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const screen = this.locate(event);
    const press = {
      at: this.board.camera.toMap(screen),
      touch: event.pointerType === 'touch',
      shift: event.shiftKey,
      time: event.timeStamp,
    };
    const yielding = [...this.down.values()].filter((other) => other.gesture?.yields);
    for (const other of yielding) {
      other.gesture?.cancel?.();
      other.gesture = undefined;
    }
    let gesture: Gesture | undefined;
    if (event.button === 0 && !yielding.length) for (const tool of this.board.tools) gesture ??= tool.press?.(press);
    if (gesture?.yields && this.busy) {
      gesture.cancel?.();
      gesture = undefined;
    }
    this.board.host.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, {
      press,
      start: screen,
      screen,
      moved: event.button !== 0 || yielding.length > 0,
      since: event.timeStamp,
      gesture,
    });
    clearTimeout(this.holding);
    this.holding = setTimeout(() => this.hold(event.pointerId), HOLD_MS);
  }

  /** Only a lone finger, or a hand resting on the panel would count. */
  private hold(id: number): void {
    const pointer = this.down.get(id);
    if (!pointer || pointer.moved || pointer.gesture || this.down.size > 1) return;
    for (const tool of this.board.tools) tool.hold?.(pointer.press);
  }

  private move(event: PointerEvent): void {
    const screen = this.locate(event);
    const pointer = this.down.get(event.pointerId);
    if (!pointer) return this.board.tools.forEach((tool) => tool.hover?.(this.board.camera.toMap(screen)));
    pointer.moved ||= distance(screen, pointer.start) > SLOP_PX;
    if (!pointer.moved) return;
    const before = pointer.screen;
    pointer.screen = screen;
    if (pointer.gesture) pointer.gesture.move?.(this.board.camera.toMap(screen));
    else this.navigate(pointer, before);
  }

  private navigate(pointer: Pointer, before: Point): void {
    const all = [...this.down.values()];
    // A resting hand must not move the map under someone's token.
    if (all.some((other) => other.gesture)) return;
    const { camera } = this.board;
    const other = all.find((candidate) => candidate !== pointer);
    if (!other) return this.board.steer(camera.toMap(before), pointer.screen, camera.shot.scale);
    other.moved = true;
    const middle = (point: Point): Point => ({ x: (point.x + other.screen.x) / 2, y: (point.y + other.screen.y) / 2 });
    const spread = (point: Point): number => Math.max(SLOP_PX, distance(point, other.screen));
    this.board.steer(
      camera.toMap(middle(before)),
      middle(pointer.screen),
      (camera.shot.scale * spread(pointer.screen)) / spread(before),
    );
  }

  private release(event: PointerEvent): void {
    const pointer = this.down.get(event.pointerId);
    if (!pointer) return;
    const at = this.board.camera.toMap(this.locate(event));
    this.down.delete(event.pointerId);
    if (event.type === 'pointercancel') pointer.gesture?.cancel?.();
    else if (event.button === 2 && distance(this.locate(event), pointer.start) <= SLOP_PX)
      for (const tool of this.board.tools) tool.menu?.(pointer.press);
    else if (pointer.gesture) pointer.gesture.release?.(at, pointer.moved);
    else if (!pointer.moved && event.timeStamp - pointer.since < HOLD_MS)
      for (const tool of this.board.tools) tool.tap?.(pointer.press);
    this.board.wake();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const screen = this.locate(event);
    // A trackpad's pinch comes as a wheel with Control held, in much smaller steps.
    const steps = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.board.steer(this.board.camera.toMap(screen), screen, this.board.camera.shot.scale * Math.exp(-steps / 600));
  }
}
