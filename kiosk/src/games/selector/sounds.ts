import type { SelectorSound, Voice } from '../../protocol/selector';
import type { Note, Speaker } from '../../sound/speaker.svelte';

const SLIDE = 0.36;

/** The daemon sends the notes; this is what they are played on. */
const VOICES: Record<Voice, Pick<Note, 'wave' | 'gain'>> = {
  TOUCH: { wave: 'sine', gain: 0.25 },
  RELEASE: { wave: 'sine', gain: 0.12 },
  LOCK: { wave: 'triangle', gain: 0.5 },
  TICK: { wave: 'square', gain: 0.06 },
  WINNER: { wave: 'triangle', gain: 0.3 },
};

export function play(speaker: Speaker, { voice, tones, pulses }: SelectorSound): void {
  for (const tone of tones) speaker.note({ ...tone, ...VOICES[voice] });
  if (pulses.length) speaker.vibrate(pulses);
}

export function ghostPop(speaker: Speaker): void {
  const fromHz = 360 + Math.random() * 280;
  speaker.note({ fromHz, toHz: fromHz * SLIDE, lengthMs: 260, gain: 0.04 });
}
