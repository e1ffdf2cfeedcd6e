import { SvelteMap } from 'svelte/reactivity';
import type { Table } from '../../link/table.svelte';
import type { Finger } from '../../protocol/selector';
import { edgeOf } from '../../ui/edges';
import { transformTo } from './spots';

/** A quick tap can be over before the daemon has given it a print, so lifted fingers are remembered for a while. */
const REMEMBERED = 64;

/** This screen's own fingers. Moves go straight to the prints' styles, so they never wait for Svelte or the daemon. */
export class Fingers {
  /** Fingers that have no print from the daemon, each with the limit of players if that is why. */
  readonly waiting = new SvelteMap<number, number | null>();
  private readonly byPointer = new Map<number, Finger>();
  private readonly known = new Map<number, Finger>();
  private readonly prints = new Map<number, HTMLElement>();
  private readonly move = { action: 'touch-move' as const, fingers: [] as Finger[] };
  private mouse: number | undefined;
  private count = 0;
  private width = 1;
  private height = 1;

  constructor(private readonly table: Table) {}

  /** Listens on the surface until the returned function is called. */
  listen(glass: HTMLElement): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: true };
    const measure = (): void => void ({ innerWidth: this.width, innerHeight: this.height } = window);
    measure();
    // On the window, because a finger that lands on a button is on the glass too.
    const first = { ...options, capture: true };
    addEventListener('pointerdown', (event) => this.down(event, glass), first);
    addEventListener('pointermove', (event) => this.moved(event), first);
    addEventListener('pointerup', (event) => this.end(event.pointerId, 'touch-up'), first);
    addEventListener('pointercancel', (event) => this.end(event.pointerId, 'touch-cancel'), first);
    addEventListener('resize', measure, options);
    // A mouse released in another window never says so.
    addEventListener('blur', () => this.mouse !== undefined && this.end(this.mouse, 'touch-cancel'), options);
    document.addEventListener('visibilitychange', () => document.hidden && this.clear(), options);
    return () => stop.abort();
  }

  /** Keeps an element under a finger until the returned function is called. */
  carry(number: number, print: HTMLElement): () => void {
    this.prints.set(number, print);
    const finger = this.known.get(number);
    if (finger) this.draw(finger);
    return () => this.prints.get(number) === print && this.prints.delete(number);
  }

  clear(): void {
    this.byPointer.clear();
    this.waiting.clear();
    this.table.tell({ action: 'touch-cancel' });
  }

  private down(event: PointerEvent, glass: HTMLElement): void {
    // An ignored second tap starts no draw, any more than a press on a button does.
    const resting = event.target !== glass || event.defaultPrevented;
    if (event.button !== 0 || (resting && event.pointerType === 'mouse')) return;
    // An ignored press that is held comes down a second time.
    this.end(event.pointerId, 'touch-cancel');
    if (!resting) glass.setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse') this.mouse = event.pointerId;
    const finger = this.locate({ finger: ++this.count, x: 0, y: 0 }, event);
    this.byPointer.set(event.pointerId, finger);
    this.known.set(finger.finger, finger).delete(finger.finger - REMEMBERED);
    this.move.fingers = [...this.byPointer.values()];
    if (!resting) this.waiting.set(finger.finger, null);
    this.table.tell({ action: 'touch-down', ...finger, resting });
  }

  private moved(event: PointerEvent): void {
    const finger = this.byPointer.get(event.pointerId);
    if (!finger) return;
    this.draw(this.locate(finger, event));
    this.table.previews.offer('fingers', this.move);
  }

  private end(pointer: number, action: 'touch-up' | 'touch-cancel'): void {
    const finger = this.byPointer.get(pointer);
    if (!finger) return;
    this.byPointer.delete(pointer);
    this.waiting.delete(finger.finger);
    this.table.tell({ action: 'touch-move', fingers: [finger] });
    this.table.tell({ action, finger: finger.finger });
  }

  private locate(finger: Finger, event: PointerEvent): Finger {
    const fraction = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 1e4) / 1e4;
    finger.x = fraction(event.clientX / this.width);
    finger.y = fraction(event.clientY / this.height);
    return finger;
  }

  private draw(finger: Finger): void {
    const print = this.prints.get(finger.finger);
    if (print) print.style.transform = transformTo(finger, edgeOf(finger), this.width, this.height);
  }
}
