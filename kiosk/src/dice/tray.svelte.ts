import { useTable } from '../link/table.svelte';
import { onBox } from '../link/kiosk';
import type { TrayView } from '../protocol/tray';
import { useSpeaker } from '../sound/speaker.svelte';
import { BOUNCES_MS, REST_MS } from './timing';
import { faceOf } from './trayLayout';

/** The dice tray as one screen shows it. */
export class Tray {
  readonly table = useTable();
  readonly view: TrayView | undefined = $derived(this.table.view.get('dice-tray'));
  readonly thrownAt: number | null = $derived(this.view?.thrownAt ?? null);
  /** The result is held back until the dice have shown it. */
  rolling = $state(false);

  /** The total, and how the coins fell. */
  readonly result: string = $derived.by(() => {
    const dice = this.view?.dice ?? [];
    if (this.rolling || !dice.every((die) => die.thrown)) return '';
    const coins = dice.filter((die) => die.kind === 'COIN');
    const heads = coins.filter((die) => die.value === 1).length;
    return [this.view?.total, ...(coins.length > 1 ? [`${heads} of ${coins.length} heads`] : coins.map(faceOf))]
      .filter(Boolean)
      .join(' · ');
  });

  /** `silent` is for a game that makes the sound of a roll itself. */
  constructor(silent = false) {
    const speaker = useSpeaker();
    $effect.pre(() => {
      const elapsed = this.table.now() - (this.thrownAt ?? -Infinity);
      this.rolling = elapsed < REST_MS;
      if (elapsed >= REST_MS) return;
      const timer = setTimeout(() => {
        if (!silent && !onBox && this.table.screen !== 'player')
          for (const startMs of BOUNCES_MS)
            speaker.rustle({ centreHz: 1500 + startMs, lengthMs: 45, startMs, gain: 0.6 - startMs / 2500 });
      });
      const rest = setTimeout(() => (this.rolling = false), REST_MS - elapsed);
      return () => [timer, rest].forEach(clearTimeout);
    });
  }

  /** `heading` is a fraction of a clockwise turn from the top of the screen. */
  throw(heading: number): void {
    if (this.view) void this.table.send({ action: 'throw-tray', tray: this.view.id, heading });
  }

  hold(index: number | null, held: boolean): void {
    if (this.view) void this.table.send({ action: 'hold-die', tray: this.view.id, index, held });
  }
}
