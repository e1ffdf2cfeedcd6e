import type { Ability, D20Test, Skill } from '../../../protocol/tabletop';

export const abilityTest = (ability: Ability, save: boolean): D20Test => ({ ability, skill: null, save });

/** A skill brings its own ability. */
export const skillTest = (skill: Skill): D20Test => ({ ability: 'WIS', skill, save: false });
