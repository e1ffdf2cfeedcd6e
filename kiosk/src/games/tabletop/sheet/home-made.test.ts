import { expect, test } from 'vitest';
import { blankSpell, spellOf } from './home-made';

test('a save keeps its area, its half and its repeated save', () => {
  const spell = spellOf({
    ...blankSpell(),
    ...{ name: ' Rime ', kind: 'SAVE', dice: '2d6', type: 'COLD', growth: '1d6', form: 'CONE' },
    ...{ condition: 'RESTRAINED', savesAgain: true, rounds: 10 },
  });
  expect(spell).toMatchObject({ id: 'home-made', name: 'Rime', growth: '1d6', leftToDm: '' });
  expect(spell.effects).toMatchObject([
    {
      how: 'SAVE',
      half: true,
      area: { form: 'CONE', feet: 15 },
      conditions: ['RESTRAINED'],
      extras: { rounds: 10, trait: { name: 'Rime', triggers: [{ at: 'TURN_END', does: 'SAVE' }] } },
    },
  ]);
});

test('what was typed for another kind is left out', () => {
  const spell = spellOf({ ...blankSpell(), name: 'Bark', kind: 'EFFECT', range: 'Self', dice: '2d6', growth: '1d6' });
  expect(spell.growth).toBeNull();
  expect(spell.effects).toMatchObject([
    { how: 'EFFECT', save: null, half: false, damage: [], extras: { ways: ['SELF'] } },
  ]);
});
