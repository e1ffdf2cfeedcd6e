import type { Action } from '../../../protocol/tabletop';

/** The id of a spell that someone at the table wrote. */
export const HOME_MADE = 'home-made';

/** Whether the box applies its trait with nobody using it. */
export function isAutomatic({ trait }: Action): boolean {
  if (!trait) return false;
  const onlyReminds = trait.modifiers.length > 0 && trait.modifiers.every(({ op }) => op === 'LEFT_TO_DM');
  return trait.triggers.length > 0 || !onlyReminds;
}

export const isRunByDm = (action: Action): boolean => !action.effects.length && !isAutomatic(action);
