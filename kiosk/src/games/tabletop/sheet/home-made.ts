import type { Ability, ActionEffect, ConditionId, DamageType, Form, Spell, Timing } from '../../../protocol/tabletop';
import { HOME_MADE } from '../common/handling';
import { traitOf, type Part } from '../effect/parts';

export const TIMINGS: [Timing, string][] = [
  ['ACTION', 'Action'],
  ['BONUS', 'Bonus action'],
  ['REACTION', 'Reaction'],
];

/** The daemon reads a spell's reach from these words. */
// @wc-ignore
export const RANGES = ['Self', 'Touch', '30 feet', '60 feet', '90 feet', '120 feet', '300 feet'] as const;

/** The form's fields. Those that its kind has no use for are ignored. */
export interface Written {
  name: string;
  level: number;
  timing: Timing;
  range: (typeof RANGES)[number];
  concentration: boolean;
  kind: 'ATTACK' | 'SAVE' | 'HEALING' | 'EFFECT';
  save: Ability;
  half: boolean;
  savesAgain: boolean;
  dice: string;
  type: DamageType | null;
  growth: string;
  addsModifier: boolean;
  form: Form | null;
  feet: number;
  condition: ConditionId | null;
  rounds: number | null;
  parts: Part[];
  note: string;
}

export const blankSpell = (): Written => ({
  name: '',
  level: 1,
  timing: 'ACTION',
  range: '60 feet',
  concentration: false,
  kind: 'ATTACK',
  save: 'DEX',
  half: true,
  savesAgain: false,
  dice: '',
  type: null,
  growth: '',
  addsModifier: false,
  form: null,
  feet: 15,
  condition: null,
  rounds: null,
  parts: [],
  note: '',
});

export const lasts = ({ condition, parts }: Written): boolean => !!condition || parts.length > 0;

function effectOf(written: Written): ActionEffect {
  const { kind, range, form, condition } = written;
  const dice = kind === 'EFFECT' ? '' : written.dice.trim();
  const area = form && kind !== 'ATTACK' ? { form, feet: written.feet } : null;
  const trait = traitOf(written.name, written.parts);
  if (kind === 'SAVE' && written.savesAgain && lasts(written))
    trait.triggers.push({ at: 'TURN_END', does: 'SAVE', damage: null, stoppedBy: [] });
  const onSelf = range === RANGES[0] && !area && (kind === 'EFFECT' || kind === 'HEALING');
  return {
    how: kind === 'ATTACK' ? (range === RANGES[0] || range === RANGES[1] ? 'MELEE' : 'RANGED') : kind,
    number: 0,
    save: kind === 'SAVE' ? written.save : null,
    half: kind === 'SAVE' && written.half && !!dice,
    damage: dice ? [{ dice, type: kind === 'HEALING' ? null : written.type }] : [],
    conditions: condition ? [condition] : [],
    area,
    extras: {
      ways: onSelf ? ['SELF'] : [],
      // A spell that is only an effect leaves its badge at least.
      trait: lasts(written) || kind === 'EFFECT' ? trait : null,
      rounds: written.rounds,
      ...{ modifiers: [], spares: [], shrugs: [], types: [], cures: [], worse: [] },
      ...{ choice: null, count: null, escape: null, level: null, push: null, range: null, until: null },
    },
  };
}

export function spellOf(written: Written): Spell {
  const { level, timing, range, concentration, rounds } = written;
  const effect = effectOf(written);
  const rolls = effect.damage.length > 0;
  return {
    id: HOME_MADE,
    name: written.name.trim(),
    level,
    timing,
    castingTime: TIMINGS.find(([one]) => one === timing)?.[1] ?? '',
    range,
    duration: rounds ? `${rounds} rounds` : '',
    concentration,
    effects: [effect],
    growth: (rolls && written.growth.trim()) || null,
    addsModifier: rolls && written.addsModifier,
    leftToDm: written.note.trim(),
    ...{ school: '', classes: [], components: '', summary: '', ritual: false },
    ...{ growing: null, longer: null, wider: null, summon: null },
  };
}
