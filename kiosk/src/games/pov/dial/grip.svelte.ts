import type { Pov } from '../pov.svelte';
import { caught, type Caught } from './catch';
import { LAST_NOTCH, NOTCH_DEGREES, sweepFrom, type Sweep } from './geometry';

/** The daemon frees a needle whose hand has gone quiet, so a still hand repeats itself. */
const REPEAT_MS = 1000;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -LAST_NOTCH,
  End: LAST_NOTCH,
};

/** This screen's hand on the needle. */
export class Grip {
  /** Where this screen has the needle, from the grab until the daemon has answered the release. */
  own = $state.raw<Caught | null>(null);
  private hand: { pointer: number; sweep: Sweep; from: number; repeat: ReturnType<typeof setInterval> } | null = null;

  constructor(
    private readonly pov: Pov,
    private readonly onseat: () => void,
  ) {}

  grab(event: PointerEvent, face: HTMLElement, notch: number): void {
    if (this.hand) return;
    face.setPointerCapture(event.pointerId);
    this.hand = {
      pointer: event.pointerId,
      sweep: sweepFrom(face, event),
      from: notch,
      repeat: setInterval(() => this.report(), REPEAT_MS),
    };
    this.own = { notch, lean: 0 };
    this.pov.handling = true;
    this.report();
  }

  move(event: PointerEvent): void {
    if (this.hand?.pointer !== event.pointerId || !this.own) return;
    const before = this.own.notch;
    this.own = caught(before, this.hand.from + this.hand.sweep.to(event).degrees / NOTCH_DEGREES);
    if (this.own.notch !== before) this.report();
  }

  release(event: PointerEvent): void {
    if (this.hand?.pointer !== event.pointerId || !this.own) return;
    this.onseat();
    void this.seat(this.own.notch);
  }

  step(event: KeyboardEvent, notch: number): void {
    const steps = KEY_STEPS[event.key];
    if (!steps || this.hand) return;
    event.preventDefault();
    void this.seat(caught(notch, notch + steps).notch);
  }

  /** Lets go without a word, because the needle is no longer this screen's to move. */
  drop(): void {
    clearInterval(this.hand?.repeat);
    this.hand = this.own = null;
    this.pov.handling = false;
    this.pov.table.previews.cancel('needle');
  }

  private report(): void {
    if (this.own)
      this.pov.table.previews.offer('needle', { action: 'turn-needle', round: this.pov.id, notch: this.own.notch });
  }

  private async seat(notch: number): Promise<void> {
    this.drop();
    const seated = (this.own = { notch, lean: 0 });
    this.pov.handling = true;
    await this.pov.table.send({ action: 'seat-needle', round: this.pov.id, notch });
    if (this.own === seated) this.drop();
  }
}
