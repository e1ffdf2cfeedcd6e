import { getContext } from 'svelte';
import type { Table } from '../../../link/table.svelte';
import type { Action, ActionEffect, Aim, Point, RollMode } from '../../../protocol/tabletop';
import type { Side } from '../board/source';
import { rollsOnShow } from '../roll/onShow';
import { realDice } from '../roll/realDice.svelte';

interface InHand {
  token: string;
  action: Action;
  index: number;
  /** A spell's own level. */
  level?: number | null;
}

export const isAttack = (effect?: ActionEffect): boolean => effect?.how === 'MELEE' || effect?.how === 'RANGED';

/** An action that someone has picked and is aiming. Nobody else hears of it until it is used. */
export class Using {
  inHand = $state.raw<InHand>();
  targets = $state.raw<string[]>([]);
  at = $state.raw<Point>();
  /** Left out, the daemon goes by the conditions. */
  mode = $state<RollMode>();
  /** Left out, the daemon spends the lowest that is left. */
  slot = $state<number>();
  /** Where the daemon says that the area would lie. */
  outline?: Aim;
  onOutline?: () => void;

  constructor(
    readonly table: Table,
    readonly side: Side,
  ) {
    table.onCue('aim', (aim) => {
      // An answer can come after the action has been put down.
      if (aim.area.form === this.area?.form && aim.area.feet === this.area.feet) this.outline = aim;
      this.onOutline?.();
    });
  }

  get effect(): ActionEffect | undefined {
    return this.inHand?.action.effects[this.inHand.index];
  }

  get area(): ActionEffect['area'] | undefined {
    return isAttack(this.effect) ? undefined : this.effect?.area;
  }

  get ready(): boolean {
    return !this.effect || this.area?.form === 'EMANATION' || (this.area ? !!this.at : this.targets.length > 0);
  }

  /** An attack that costs no slot goes at once at a target that is already chosen. */
  begin(inHand: InHand, target?: string | null): void {
    this.inHand = inHand;
    this.at = this.slot = this.outline = undefined;
    if (this.area?.form === 'EMANATION') this.aim({ x: 0, y: 0 });
    const helps = this.effect?.how === 'HEALING' || this.effect?.how === 'TEMPORARY_HP';
    this.targets = target && this.effect && !helps && !this.area ? [target] : [];
    if (target && isAttack(this.effect) && !inHand.level) void this.use();
  }

  aim(at: Point): void {
    const { area, inHand } = this;
    const scene = this.table.view.get('board/', this.side)?.scene;
    if (area && inHand && scene)
      this.table.previews.offer('aim', { action: 'aim-area', scene, token: inHand.token, area, at });
  }

  pick(token: string): void {
    if (!isAttack(this.effect)) {
      this.targets = this.targets.includes(token)
        ? this.targets.filter((id) => id !== token)
        : [...this.targets, token];
      return;
    }
    this.targets = [token];
    if (!this.inHand?.level) void this.use();
  }

  cancel(): void {
    this.inHand = this.at = this.outline = undefined;
    this.targets = [];
  }

  async use(): Promise<void> {
    const { inHand, at, slot, mode } = this;
    const scene = this.table.view.get('board/', this.side)?.scene;
    const tokens = this.area ? undefined : this.targets;
    this.cancel();
    this.mode = undefined;
    if (!inHand || !scene) return;
    const { token, action, index } = inHand;
    const { ok } = await realDice.send(this.table, {
      action: 'use-action',
      scene,
      token,
      called: action.name,
      effect: index,
      tokens,
      at,
      slot,
      mode,
    });
    // Dice already show that it has gone, and a message would lie over them.
    if (ok && this.side === 'live' && action.effects[index]?.how !== 'AREA' && !rollsOnShow(this.table).length)
      this.table.say(`${action.name} is sent to the DM, who applies it.`);
  }
}

/** The DM's. */
export function useUsing(): Using {
  return getContext<Using>(Using);
}
