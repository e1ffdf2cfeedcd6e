import { expect, test } from 'vitest';
import type { Op, RollMode, Stat, Target, Term } from '../../../protocol/tabletop';
import { reasonsOf, remindersOf } from './reasons';

const term = (id: string, on: Stat, op: Op, amount?: string): Term =>
  ({ name: { id, args: [] }, on, op, amount }) as never;
const row = (mode: RollMode, ...terms: Term[]) => ({ ac: 17, target: { mode, reasons: { terms } } as Target });

test('terms of one kind share a phrase, but each bonus has its own', () => {
  const attack = row(
    'ADVANTAGE',
    term('Pack Tactics', 'ATTACK', 'ADVANTAGE'),
    term('Prone', 'ATTACKED', 'ADVANTAGE'),
    term('Bless', 'ATTACK', 'ADD', '1d4'),
    term('Luck', 'ATTACK', 'ADD', '1d4'),
    term('Half cover', 'AC', 'ADD', '2'),
    term('Mage Armor', 'AC', 'ARMOUR', '13'),
  );
  expect(reasonsOf(attack)).toEqual([
    'advantage: Pack Tactics, Prone',
    '+1d4 Bless',
    '+1d4 Luck',
    'AC 17: Half cover, Mage Armor',
  ]);
});

test('a mode that someone chose is named, and what the box did not apply is kept apart', () => {
  const attack = row('DISADVANTAGE', term('Sunlight Sensitivity', 'ATTACK', 'LEFT_TO_DM'));
  expect(reasonsOf(attack)).toEqual(['disadvantage']);
  expect(remindersOf(attack)).toEqual(['Sunlight Sensitivity']);
});
