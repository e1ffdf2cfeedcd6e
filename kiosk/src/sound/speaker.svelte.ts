import { getContext } from 'svelte';

const MUTED = 'centerpiece.muted';

export interface Note {
  fromHz: number;
  toHz?: number;
  lengthMs: number;
  startMs?: number;
  gain?: number;
  wave?: OscillatorType;
}

interface Rustle {
  centreHz: number;
  lengthMs: number;
  startMs?: number;
  gain?: number;
  /** Higher rings more, like metal; lower is duller, like wood. */
  sharpness?: number;
}

/** A page's synthesised sound. Components get it from `useSpeaker`. */
export class Speaker {
  /** False until the browser allows sound: after a tap, or from the start on the box. */
  unlocked = $state(false);
  context: AudioContext | undefined;
  private silenced = $state(localStorage.getItem(MUTED) === 'true');
  private noise: AudioBuffer | undefined;

  constructor() {
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.unlock(), true);
  }

  get muted(): boolean {
    return this.silenced;
  }

  set muted(muted: boolean) {
    this.silenced = muted;
    localStorage.setItem(MUTED, String(muted));
    this.claimSession();
  }

  unlock(): void {
    this.claimSession();
    const context = (this.context ??= new AudioContext({ latencyHint: 'interactive' }));
    context.onstatechange = () => (this.unlocked = context.state === 'running');
    this.unlocked = context.state === 'running';
    if (!this.unlocked) void context.resume();
  }

  note({ fromHz, toHz = fromHz, lengthMs, startMs = 0, gain = 0.2, wave = 'sine' }: Note): void {
    this.play(startMs, lengthMs, gain, (context, start, end) => {
      const oscillator = new OscillatorNode(context, { type: wave });
      oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
      return [oscillator, oscillator];
    });
  }

  /** Filtered noise: clicks, knocks and rasps. */
  rustle({ centreHz, lengthMs, startMs = 0, gain = 0.3, sharpness = 1.5 }: Rustle): void {
    this.play(startMs, lengthMs, gain, (context) => {
      if (!this.noise) {
        this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
        this.noise.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
      }
      const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      return [
        source,
        source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: centreHz, Q: sharpness })),
      ];
    });
  }

  /** Safari has no vibration, and Chromium refuses it before the first tap. */
  vibrate(onOffMs: number[]): void {
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(onOffMs);
  }

  /** An iPhone on silent mutes all but "playback", which also pauses its music. So only an unmuted page asks for it. */
  private claimSession(): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = this.silenced ? 'ambient' : 'playback';
  }

  private play(
    startMs: number,
    lengthMs: number,
    gain: number,
    voice: (context: AudioContext, start: number, end: number) => [AudioScheduledSourceNode, AudioNode],
  ): void {
    const context = this.context;
    // A suspended context would keep the sound and play it late.
    if (this.silenced || context?.state !== 'running') return;
    const start = context.currentTime + startMs / 1000;
    const end = start + lengthMs / 1000;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.002)
      .exponentialRampToValueAtTime(0.001, end);
    const [source, output] = voice(context, start, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

export function useSpeaker(): Speaker {
  return getContext<Speaker>(Speaker);
}
