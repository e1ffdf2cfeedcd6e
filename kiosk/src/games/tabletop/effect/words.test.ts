import { expect, test } from 'vitest';
import { traitOf } from './parts';
import { describeTrait, timeLeft } from './words';

test('a made-up effect is worded part by part', () => {
  const trait = traitOf('Ward', [
    { kind: 'ac', amount: ' 2', type: null },
    { kind: 'resist', amount: '', type: 'FIRE' },
    { kind: 'burn', amount: '1d6', type: 'ACID' },
  ]);
  expect(describeTrait(trait)).toBe('+2 to AC. Resists fire damage. Takes 1d6 acid damage as its turn starts.');
});

test('circumstances narrow a modifier', () => {
  const modifier = { amount: null, type: null, condition: null, op: 'ADVANTAGE' } as const;
  const trait = traitOf('Haste', []);
  trait.modifiers.push({ ...modifier, on: ['SAVE', 'CHECK'], when: ['DEX'], unless: ['INCAPACITATED'] });
  expect(describeTrait(trait)).toBe('Advantage on DEX saves and checks, but not while incapacitated.');
});

test.each([
  [11, 0, '10 rounds left'],
  [11, 10, '1 round left'],
  [11, 11, 'ends this round'],
  [601, 1, '60 minutes left'],
  [4801, 0, '8 hours left'],
])('an effect that ends in round %i, seen in round %i', (lastRound, round, words) => {
  expect(timeLeft(lastRound, round)).toBe(words);
});
