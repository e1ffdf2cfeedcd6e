import type { PlayerView } from '../../../protocol/boardgame';
import { clockText, timeTaken } from '../format';
import type { Match } from '../match.svelte';

/** The running clock, counted here. It wakes once a second, as the digits change, and never while paused. */
export class Ticker {
  /** How long this turn has lasted. */
  spentMs = $state(0);

  constructor(private readonly match: Match) {
    $effect.pre(() => {
      const { startedAt = null, spentMs = 0 } = match.clock ?? {};
      const allowed = this.allowedMs ?? 0;
      void match.table.snapshots;
      this.spentMs = spentMs;
      if (startedAt === null) return;
      let timer: ReturnType<typeof setTimeout>;
      const tick = (): void => {
        const spent = (this.spentMs = Math.max(0, match.table.now() - startedAt));
        timer = setTimeout(tick, 1005 - ((((spent - allowed) % 1000) + 1000) % 1000));
      };
      tick();
      return () => clearTimeout(timer);
    });
  }

  get running(): boolean {
    return this.match.clock?.startedAt != null;
  }

  get allowedMs(): number | null {
    return this.match.player(this.match.clock?.turn)?.allowedMs ?? null;
  }

  /** Null while it counts up, and negative in overtime. */
  get secondsLeft(): number | null {
    if (this.allowedMs === null) return null;
    const left = Math.ceil((this.allowedMs - this.spentMs) / 1000);
    return this.match.setup?.clock === 'SAND' ? Math.max(0, left) : left;
  }

  get urgent(): boolean {
    return (this.secondsLeft ?? Infinity) <= 10 && this.spentMs > 0;
  }

  get text(): string {
    return this.secondsLeft === null ? timeTaken(this.spentMs) : clockText(this.secondsLeft);
  }

  /** This turn's time for whoever has it. For the rest, what is on their chess clock, or else what they have taken. */
  textFor(player: PlayerView): string {
    if (player.id === this.match.playing?.id) return this.text;
    if (this.match.setup?.clock === 'CHESS' && !this.match.end)
      return clockText(Math.ceil((player.allowedMs ?? 0) / 1000));
    return player.usedMs ? timeTaken(player.usedMs) : '';
  }
}
