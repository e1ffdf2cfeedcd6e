import type { Table } from '../../../link/table.svelte';
import type { LoudspeakerView } from '../../../protocol/tabletop';
import { PASS } from '../mat/screen.svelte';
import { Players, type Player } from './players';

const FADE_S = 2;
/** An ambience that has stopped keeps its place for this long, so that a pause or a dropped link does not restart it. */
const KEPT_MS = 10 * 60_000;
const MAX_KEPT = 3;

interface Track {
  player: Player;
  audio: HTMLAudioElement;
  gain: GainNode;
  timers: ReturnType<typeof setTimeout>[];
}

/** Recordings stream through audio elements: decoded whole, ten minutes of one would take 200 MB. */
export class Jukebox {
  private readonly buses: Record<'ambience' | 'effects', GainNode>;
  private readonly loops = new Map<string, Track>();
  private readonly effects = new Set<Track>();
  private readonly players: Players;
  private wanted: string | null = null;
  private hushes = 0;

  constructor(
    private readonly table: Table,
    private readonly context: AudioContext,
  ) {
    this.players = new Players(context);
    this.buses = { ambience: new GainNode(context, { gain: 0 }), effects: new GainNode(context, { gain: 0 }) };
    for (const bus of Object.values(this.buses)) bus.connect(context.destination);
  }

  /** Without a view, this is not the screen that plays. */
  async follow(view: LoudspeakerView | undefined, muted: boolean): Promise<void> {
    for (const bus of ['ambience', 'effects'] as const) {
      // Squared, because loudness is not heard in proportion.
      if (view)
        this.buses[bus].gain.setTargetAtTime(muted ? 0 : (view[bus] / 100) ** 2, this.context.currentTime, 0.05);
    }
    const media = view?.media ?? null;
    if (media === this.wanted) return;
    if (this.wanted) this.fadeOut(this.wanted);
    this.wanted = media;
    if (!media) return;
    const track = this.loops.get(media) ?? (await this.load(media, this.buses.ambience));
    if (!track) {
      if (this.wanted === media) this.wanted = null;
    } else if (this.wanted === media && (this.loops.get(media) ?? track) === track) this.fadeIn(media, track);
    else this.discard(track);
  }

  async effect(media: string): Promise<void> {
    const hushes = this.hushes;
    const track = await this.load(media, this.buses.effects);
    if (!track) return;
    if (hushes !== this.hushes) return this.discard(track);
    track.gain.gain.value = 1;
    track.audio.onended = () => this.discard(track);
    this.effects.add(track);
    this.play(track);
  }

  hush(): void {
    this.hushes++;
    for (const track of this.effects) this.discard(track);
  }

  close(): void {
    this.players.close();
    this.hush();
    void this.follow(undefined, false);
  }

  private fadeIn(media: string, track: Track): void {
    track.timers.splice(0).forEach(clearTimeout);
    track.audio.loop = true;
    this.loops.delete(media);
    this.loops.set(media, track);
    for (const old of [...this.loops.keys()].slice(0, -MAX_KEPT)) this.forget(old);
    this.ramp(track, 1);
    this.play(track);
  }

  private fadeOut(media: string): void {
    const track = this.loops.get(media);
    if (!track) return;
    this.ramp(track, 0);
    track.timers.push(
      setTimeout(() => track.audio.pause(), FADE_S * 1000),
      setTimeout(() => this.forget(media), KEPT_MS),
    );
  }

  private ramp({ gain: { gain } }: Track, to: number): void {
    const [now, from] = [this.context.currentTime, gain.value];
    gain
      .cancelScheduledValues(now)
      .setValueAtTime(from, now)
      .linearRampToValueAtTime(to, now + FADE_S);
  }

  private play({ audio }: Track): void {
    audio
      .play()
      .catch((fault: Error) => fault.name === 'AbortError' || this.table.say('This browser cannot play that sound.'));
  }

  private async load(media: string, bus: GainNode): Promise<Track | undefined> {
    const file = await this.table.http
      .fetch(`/api/sounds/${media}?pass=${PASS}`)
      .then((response) => response.blob())
      .catch(() => undefined);
    if (!file) return;
    const player = this.players.take(file);
    const gain = new GainNode(this.context, { gain: 0 });
    player.output.connect(gain).connect(bus);
    return { player, audio: player.audio, gain, timers: [] };
  }

  private forget(media: string): void {
    const track = this.loops.get(media);
    this.loops.delete(media);
    if (track) this.discard(track);
  }

  private discard(track: Track): void {
    track.timers.forEach(clearTimeout);
    this.effects.delete(track);
    track.gain.disconnect();
    this.players.giveBack(track.player);
  }
}
