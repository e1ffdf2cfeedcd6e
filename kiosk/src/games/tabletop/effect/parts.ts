import type { DamageType, Does, Op, Stat, Time, Trait } from '../../../protocol/tabletop';

/** One line of the editor. */
export interface Part {
  kind: string;
  amount: string;
  type: DamageType | null;
}

interface Kind {
  label: string;
  makes: { on: Stat; op: Op } | { at: Time; does: Does };
  /** The amount that it starts with, if it takes one. */
  amount?: string;
  /** What leaving its damage type out means, if it takes one. */
  untyped?: string;
}

export const MAX_NAME = 30;
export const MAX_PARTS = 16;

const adds = (label: string, on: Stat, amount: string): Kind => ({ label, makes: { on, op: 'ADD' }, amount });
const is = (label: string, on: Stat, op: Op): Kind => ({ label, makes: { on, op } });
const does = (label: string, at: Time, does: Does): Kind => ({ label, makes: { at, does } });

export const GROUPS: [string, Record<string, Kind>][] = [
  [
    'Add or take away',
    {
      ac: adds('Armour class', 'AC', '+2'),
      attack: adds('Attack rolls', 'ATTACK', '+1d4'),
      save: adds('Saves', 'SAVE', '+1d4'),
      check: adds('Checks', 'CHECK', '+1d4'),
      damage: { ...adds('Damage dealt', 'DAMAGE', '+1d6'), untyped: 'Same type' },
      maxHp: adds('Maximum hit points', 'MAX_HP', '+5'),
    },
  ],
  [
    'Advantage and disadvantage',
    {
      attackUp: is('Advantage on attacks', 'ATTACK', 'ADVANTAGE'),
      attackDown: is('Disadvantage on attacks', 'ATTACK', 'DISADVANTAGE'),
      saveUp: is('Advantage on saves', 'SAVE', 'ADVANTAGE'),
      saveDown: is('Disadvantage on saves', 'SAVE', 'DISADVANTAGE'),
      checkUp: is('Advantage on checks', 'CHECK', 'ADVANTAGE'),
      checkDown: is('Disadvantage on checks', 'CHECK', 'DISADVANTAGE'),
      exposed: is('Attackers have advantage', 'ATTACKED', 'ADVANTAGE'),
      blurred: is('Attackers have disadvantage', 'ATTACKED', 'DISADVANTAGE'),
    },
  ],
  [
    'Defences and limits',
    {
      resist: { ...is('Resistance', 'DAMAGE_TAKEN', 'RESIST'), untyped: 'All damage' },
      immune: { ...is('Immunity', 'DAMAGE_TAKEN', 'IMMUNE'), untyped: 'All damage' },
      still: is('Cannot move', 'MOVING', 'FORBID'),
      idle: is('Cannot act', 'ACTING', 'FORBID'),
      slow: is('Cannot react', 'REACTING', 'FORBID'),
      unhealed: is('Cannot be healed', 'HEALING', 'FORBID'),
    },
  ],
  [
    'As time goes by',
    {
      burn: { ...does('Damage each turn', 'TURN_START', 'DAMAGE'), amount: '1d6', untyped: 'No type' },
      mend: { ...does('Healing each turn', 'TURN_START', 'HEAL'), amount: '1d6' },
      endsHurt: does('Ends on taking damage', 'DAMAGED', 'END'),
      endsAttacking: does('Ends on attacking', 'ATTACKS', 'END'),
    },
  ],
];

export const kindOf = (id: string): Kind | undefined => GROUPS.find(([, kinds]) => id in kinds)?.[1][id];

export function traitOf(name: string, parts: Part[]): Trait {
  const trait: Trait = { name: name.trim().slice(0, MAX_NAME).trim(), modifiers: [], triggers: [], auraFeet: null };
  for (const { kind: id, type, ...part } of parts) {
    const kind = kindOf(id);
    if (!kind) continue;
    const amount = kind.amount ? part.amount.replace(/\s/g, '').replace('−', '-').toLowerCase() : null;
    if ('op' in kind.makes) {
      const { on, op } = kind.makes;
      trait.modifiers.push({ on: [on], op, amount, type, condition: null, when: [], unless: [] });
    } else {
      trait.triggers.push({ ...kind.makes, damage: amount ? { dice: amount, type } : null, stoppedBy: [] });
    }
  }
  return trait;
}
