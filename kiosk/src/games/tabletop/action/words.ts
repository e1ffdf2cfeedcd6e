import type { ActionEffect, Damage } from '../../../protocol/tabletop';
import { signed } from '../../../ui/signed';
import { has } from './ways';

/** SLEIGHT_OF_HAND becomes "Sleight of hand". */
export function titleOf(id: string): string {
  return id.charAt(0) + id.slice(1).toLowerCase().replaceAll('_', ' ');
}

/** "1d4" becomes "+1d4". */
export function plus(amount: string | null): string {
  return /^[+-]/.test(amount ?? '') ? (amount ?? '') : `+${amount}`;
}

export function describeDamage({ dice, type }: Damage): string {
  return type ? `${dice} ${type.toLowerCase()}` : dice;
}

/** What a button that rolls the effect says. */
export function rollLabel({ how, number, save }: ActionEffect): string {
  if (save) return number ? `DC ${number} ${save}` : `${save} save`;
  return (
    { DAMAGE: 'Damage', HEALING: 'Heal', TEMPORARY_HP: 'Temp HP', AREA: 'Place', EFFECT: 'Use' }[how as string] ??
    `${signed(number)} to hit`
  );
}

export function describeEffect(effect: ActionEffect): string {
  const count = has(effect, 'EACH') ? (effect.extras?.count ?? 1) : 1;
  const damage = effect.damage.map(describeDamage).join(' + ');
  return [
    effect.how !== 'EFFECT' && rollLabel(effect),
    damage && count > 1 ? `${count} × ${damage}` : damage,
    effect.conditions.map(titleOf).join(', '),
  ]
    .filter(Boolean)
    .join(' · ');
}
