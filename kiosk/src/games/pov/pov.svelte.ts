import { untrack } from 'svelte';
import { useTable } from '../../link/table.svelte';
import type { Move, PovMatchView, PovQueueView, PovRoundView } from '../../protocol/pov';
import type { SeatView } from '../../protocol/table';
import { onBox } from '../../link/kiosk';
import { useSpeaker } from '../../sound/speaker.svelte';
import { DialSounds } from './sounds';

/** How long the lid takes to slide open by itself. */
const SLIDE_MS = 1000;

/** POV as one screen shows it: the view, and what this screen's own hands are doing. Made once, by each screen. */
export class Pov {
  readonly table = useTable();
  readonly sounds = new DialSounds(useSpeaker(), () =>
    this.table.screen === 'player' ? this.handling || this.freedHere : !onBox,
  );

  readonly match: PovMatchView | undefined = $derived(this.table.view.get('pov-match'));
  readonly round: PovRoundView | undefined = $derived(this.table.view.get('pov-round'));
  readonly id: string = $derived(this.round?.id ?? '');
  readonly stage: PovRoundView['stage'] | undefined = $derived(this.round?.stage);
  readonly owner: SeatView | undefined = $derived(this.table.view.get('seat/', this.round?.owner));

  readonly queue: PovQueueView | undefined = $derived(this.table.view.get('pov-queue'));
  /** This phone is shown its own round, whose clue will be guessed later. */
  readonly writing: boolean = $derived(!!this.queue?.writing.includes(this.table.me?.seat ?? ''));

  /** A finger here is on the peek button. */
  peeking = $state(false);
  /** A finger here has the needle. */
  handling = $state(false);
  /** Degrees that a finger here has slid the lid. */
  slid = $state<number | null>(null);
  /** The round whose lid a finger here took off its catch. */
  freed = $state<string>();
  readonly freedHere: boolean = $derived(this.freed === this.id);
  /** How long the lid still takes to open, once no finger has it. */
  readonly slideMs: number = $derived(this.freedHere ? SLIDE_MS / 3 : SLIDE_MS);
  /** The lid is fully open. Until then the score is held back, so that the wedges tell it first. */
  opened = $state(this.stage === 'SCORED');

  constructor() {
    const sliding = $derived(this.slid !== null);
    $effect(() => {
      if (this.stage !== 'SCORED') {
        this.opened = false;
        return;
      }
      if (sliding || this.opened) return;
      untrack(() => this.sounds.rasp(this.slideMs));
      const timer = setTimeout(() => {
        this.opened = true;
        this.sounds.latch();
        this.sounds.score(this.round?.result?.points ?? 0);
      }, this.slideMs);
      return () => clearTimeout(timer);
    });
  }

  may(move: Move): boolean {
    return this.table.view.get('pov-moves')?.moves.includes(move) ?? false;
  }

  do(action: 'lock-needle' | 'open-lid' | 'next-pov-round' | 'skip-owner' | 'end-pov' | 'clear-pov'): void {
    void this.table.send({ action, round: this.id });
  }

  score(team: number): number {
    const result = this.opened ? null : this.round?.result;
    const pending = !result ? 0 : team === result.team ? result.points : result.callPoints;
    return (this.match?.scores[team] ?? 0) - pending;
  }
}
