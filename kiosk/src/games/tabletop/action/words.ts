import type { ActionEffect, Damage } from '../../../protocol/tabletop';
import { signed } from '../../../ui/signed';

/** SLEIGHT_OF_HAND becomes "Sleight of hand". */
export function titleOf(id: string): string {
  return id.charAt(0) + id.slice(1).toLowerCase().replaceAll('_', ' ');
}

function describeDamage({ dice, type }: Damage): string {
  return type ? `${dice} ${type.toLowerCase()}` : dice;
}

/** What a button that rolls the effect says. */
export function rollLabel({ how, number, save }: ActionEffect): string {
  if (save) return number ? `DC ${number} ${save}` : `${save} save`;
  return (
    { DAMAGE: 'Damage', HEALING: 'Heal', TEMPORARY_HP: 'Temp HP', AREA: 'Place' }[how as string] ??
    `${signed(number)} to hit`
  );
}

export function describeEffect(effect: ActionEffect): string {
  return [rollLabel(effect), effect.damage.map(describeDamage).join(' + '), effect.conditions.map(titleOf).join(', ')]
    .filter(Boolean)
    .join(' · ');
}
