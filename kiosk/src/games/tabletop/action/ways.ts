import type { Table } from '../../../link/table.svelte';
import type { ActionEffect, Way } from '../../../protocol/tabletop';

export const isAttack = (effect?: Pick<ActionEffect, 'how'>): boolean =>
  effect?.how === 'MELEE' || effect?.how === 'RANGED';

export const has = (effect: ActionEffect | undefined, ...ways: Way[]): boolean =>
  ways.some((way) => effect?.extras?.ways.includes(way));

/** The effect before it calls for it, so it needs no button. */
export const follows = (effect: ActionEffect): boolean => has(effect, 'AFTER_HIT', 'AFTER_ANYWAY');

/** Whether a creature has this spell in force. A casting is the effect with no marks. */
export const isCasting = (table: Table, token: string, spell: string): boolean =>
  !!table.view.get('effects/', token)?.effects.some(({ marks, called }) => !marks.length && called === spell);
