/** A tenth of a second of silence. */
const SILENCE = `data:audio/wav;base64,${btoa(`RIFFD\x03\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\b\0data \x03\0\0${'\x80'.repeat(800)}`)}`;
const READY = 8;

export interface Player {
  audio: HTMLAudioElement;
  output: MediaElementAudioSourceNode;
}

/** Audio elements, used again and again. Safari lets one play without a tap only if a tap has played it before. */
export class Players {
  private readonly free: Player[] = [];
  private readonly stop = new AbortController();

  constructor(private readonly context: AudioContext) {
    addEventListener('click', () => this.unlock(), { capture: true, signal: this.stop.signal });
  }

  take(file: Blob): Player {
    const player = this.free.pop() ?? this.make();
    document.body.append(Object.assign(player.audio, { src: URL.createObjectURL(file), loop: false }));
    return player;
  }

  giveBack(player: Player): void {
    player.output.disconnect();
    player.audio.onended = null;
    player.audio.pause();
    player.audio.remove();
    URL.revokeObjectURL(player.audio.src);
    if (!this.free.includes(player)) this.free.push(player);
  }

  close(): void {
    this.stop.abort();
  }

  private unlock(): void {
    while (this.free.length < READY) {
      const player = this.make();
      player.audio.play().catch(() => {});
      this.free.push(player);
    }
  }

  private make(): Player {
    const audio = new Audio(SILENCE);
    return { audio, output: this.context.createMediaElementSource(audio) };
  }
}
