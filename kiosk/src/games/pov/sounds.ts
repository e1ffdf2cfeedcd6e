import type { Speaker } from '../../sound/speaker.svelte';
import { clickGate, isEndStop } from './dial/catch';

/** The dial's noises. None but the score knows where the target is. */
export class DialSounds {
  private readonly mayClick = clickGate();

  /** `audible` is asked each time, because a phone sounds only for its own hand. */
  constructor(
    private readonly speaker: Speaker,
    private readonly audible: () => boolean,
  ) {}

  click(notch: number): void {
    if (isEndStop(notch)) return this.knock(130, 0.5, 40);
    if (!this.audible() || !this.mayClick(performance.now())) return;
    this.speaker.rustle({ centreHz: 2900, lengthMs: 16, gain: 0.7, sharpness: 3 });
    this.speaker.vibrate([6]);
  }

  seat(): void {
    this.knock(240, 0.3, 20);
  }

  /** The lock, and the lid's catch. */
  latch(): void {
    this.knock(170, 0.45, 35);
  }

  rasp(lengthMs: number): void {
    if (!this.audible()) return;
    for (let startMs = 0; startMs < lengthMs; startMs += 35) {
      this.speaker.rustle({ centreHz: 900 + Math.random() * 500, lengthMs: 55, startMs, gain: 0.22, sharpness: 1 });
    }
  }

  score(points: number): void {
    if (!this.audible()) return;
    if (!points) this.speaker.note({ fromHz: 220, toHz: 140, lengthMs: 450, startMs: 250, wave: 'triangle' });
    for (let point = 0; point < points; point++) {
      this.speaker.note({ fromHz: 440 + 110 * point, lengthMs: 380, startMs: 250 + 140 * point, wave: 'triangle' });
    }
  }

  private knock(fromHz: number, gain: number, vibrateMs: number): void {
    if (!this.audible()) return;
    this.speaker.note({ fromHz, toHz: fromHz / 2, lengthMs: 90, gain });
    this.speaker.rustle({ centreHz: fromHz * 7, lengthMs: 35, gain });
    this.speaker.vibrate([vibrateMs]);
  }
}
