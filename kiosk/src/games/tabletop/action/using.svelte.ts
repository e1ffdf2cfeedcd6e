import { getContext } from 'svelte';
import type { Table } from '../../../link/table.svelte';
import type { Action, ActionEffect, Aim, DamageType, Point, RollMode } from '../../../protocol/tabletop';
import type { Side } from '../board/source';
import { rollsOnShow } from '../roll/onShow';
import { realDice } from '../roll/realDice.svelte';
import { has, isAttack, isCasting } from './ways';

interface InHand {
  token: string;
  action: Action;
  index: number;
  /** A spell's own level. */
  level?: number | null;
}

/** An action that someone has picked and is aiming. Nobody else hears of it until it is used. */
export class Using {
  inHand = $state.raw<InHand>();
  targets = $state.raw<string[]>([]);
  at = $state.raw<Point>();
  /** Left out, the daemon goes by the conditions. */
  mode = $state<RollMode>();
  /** Left out, the daemon spends the lowest that is left. */
  slot = $state<number>();
  /** Of its damage, where that is a choice. Left out, it is the first. */
  type = $state<DamageType>();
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
    return this.area ? this.area.form === 'EMANATION' || !!this.at : !this.takesTargets || this.targets.length > 0;
  }

  /** Whether it is a spell in force that can be used again for nothing. */
  get repeats(): boolean {
    const { inHand } = this;
    return !!inHand && has(this.effect, 'REPEATS') && isCasting(this.table, inHand.token, inHand.action.name);
  }

  /** Whether its count depends on the slot, so that only the daemon knows it. */
  get grows(): boolean {
    return !!this.inHand?.level && has(this.effect, 'COUNT_GROWS');
  }

  /** Whether it has darts or rays, each with a target of its own. */
  get several(): boolean {
    return has(this.effect, 'EACH') && (this.effect?.extras?.count ?? 1) > 1;
  }

  /** An attack with nothing to choose but its target. */
  get goesAtOnce(): boolean {
    return isAttack(this.effect) && !this.inHand?.level && !this.several && !this.effect?.extras?.types.length;
  }

  private get takesTargets(): boolean {
    return !!this.effect && !this.area && !has(this.effect, 'SELF');
  }

  /** What harms starts with the target that is already chosen. */
  begin(inHand: InHand, target?: string | null): void {
    this.cancel();
    this.inHand = inHand;
    this.slot = undefined;
    this.choose(inHand.index);
    const { effect } = this;
    const helps = ['HEALING', 'TEMPORARY_HP', 'EFFECT'].includes(effect?.how ?? '') && !has(effect, 'MOVES');
    if (!target || helps || !this.takesTargets) return;
    this.targets = [target];
    if (this.goesAtOnce && !inHand.action.effects[0]?.extras?.choice) void this.use();
  }

  /** Turns to another of the action's effects. */
  choose(index: number): void {
    this.inHand &&= { ...this.inHand, index };
    this.at = this.type = this.outline = undefined;
    if (!this.takesTargets) this.targets = [];
    if (this.area?.form === 'EMANATION') this.aim({ x: 0, y: 0 });
  }

  aim(at: Point): void {
    const { area, inHand } = this;
    const scene = this.table.view.get('board/', this.side)?.scene;
    if (area && inHand && scene)
      this.table.previews.offer('aim', { action: 'aim-area', scene, token: inHand.token, area, at });
  }

  /** One target too many takes the place of the first. */
  pick(token: string): void {
    const { effect, targets } = this;
    if (!this.takesTargets) return;
    const each = has(effect, 'EACH');
    if (!each && !isAttack(effect) && targets.includes(token)) {
      this.targets = targets.filter((id) => id !== token);
      return;
    }
    // The daemon lets the DM take more targets than the book does.
    const unbounded = this.grows || (!each && this.side === 'desk');
    const most = isAttack(effect) && !each ? 1 : unbounded ? 0 : (effect?.extras?.count ?? 0);
    this.targets = [...targets, token].slice(-most);
    if (this.goesAtOnce) void this.use();
  }

  cancel(): void {
    this.inHand = this.at = this.outline = undefined;
    this.targets = [];
  }

  async use(): Promise<void> {
    const { inHand, effect, targets, at, slot, mode, type } = this;
    const scene = this.table.view.get('board/', this.side)?.scene;
    const tokens = this.area ? undefined : targets;
    this.cancel();
    this.mode = undefined;
    if (!inHand || !scene) return;
    const { token, action, index } = inHand;
    const { ok, reason, result } = await realDice.send(this.table, {
      action: 'use-action',
      scene,
      token,
      called: action.name,
      effect: index,
      tokens,
      at,
      slot,
      mode,
      type,
    });
    // Too many targets: it comes back into the hand, for a higher slot or fewer of them.
    if (reason === 'INVALID' && targets.length > 1 && !this.inHand) Object.assign(this, { inHand, targets, mode });
    // Dice already show that it has gone, and a message would lie over them.
    if (!ok || this.side !== 'live' || rollsOnShow(this.table).length) return;
    if (result) this.table.say(`${action.name} is sent to the DM, who applies it.`);
    else if (!effect) this.table.say(`${action.name} is used. The DM runs it.`);
    else if (!effect.area) this.table.say(`${action.name} takes effect.`);
  }
}

/** The DM's. */
export function useUsing(): Using {
  return getContext<Using>(Using);
}
