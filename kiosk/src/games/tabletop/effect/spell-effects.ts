import type { Spell, Trait } from '../../../protocol/tabletop';
import { titleOf } from '../action/words';

export interface SpellEffect {
  name: string;
  trait: Trait;
  rounds: number | null;
}

/** An effect that the DM adds has no caster and no DC, so it cannot tell its source or ask for a save again. */
function withoutCaster(trait: Trait): Trait {
  return {
    ...trait,
    modifiers: trait.modifiers.filter(({ when }) => !when.includes('SOURCE')),
    triggers: trait.triggers.filter(({ does }) => does !== 'SAVE' && does !== 'LAST_SAVE'),
  };
}

/** What a spell can leave on a creature: one for each choice and type. Conditions are added as conditions. */
export function effectsOf(spell: Spell): SpellEffect[] {
  return spell.effects.flatMap(({ extras, conditions }) => {
    if (!extras?.trait || conditions.length) return [];
    const trait = withoutCaster(extras.trait);
    const name = extras.choice ? `${spell.name}: ${extras.choice}` : spell.name;
    const rounds = extras.rounds ?? (extras.until ? 1 : null);
    if (!extras.types.length) return [{ name, trait, rounds }];
    return extras.types.map((type) => ({
      name: `${name}: ${titleOf(type)}`,
      trait: { ...trait, modifiers: trait.modifiers.map((one) => ({ ...one, type: one.type ?? type })) },
      rounds,
    }));
  });
}
