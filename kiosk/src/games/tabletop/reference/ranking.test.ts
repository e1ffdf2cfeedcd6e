import { expect, test } from 'vitest';
import { ranked } from './ranking';

const ALL = [
  { name: 'Hobgoblin', about: 'Medium fey', challenge: '1/2' },
  { name: 'Goblin Boss', about: 'Small fey', challenge: '1' },
  { name: 'Dire Wolf', about: 'Large beast', challenge: '1' },
  { name: 'Wolf', about: 'Medium beast', challenge: '1/4' },
  { name: "Hunter's Mark", about: 'Divination' },
];

test('the ordinary one of a kind comes before its boss', () => {
  const warrior = { name: 'Goblin Warrior', about: 'Small fey' };
  expect(ranked([...ALL, warrior], 'gob')[0]).toBe(warrior);
});

test.each([
  ['gob', ['Goblin Boss', 'Hobgoblin']],
  [' WOLF ', ['Wolf', 'Dire Wolf']],
  ['goblins', ['Goblin Boss', 'Hobgoblin']],
  ['cr 1', ['Goblin Boss', 'Dire Wolf']],
  ['beast CR1/4', ['Wolf']],
  ['hunter’s', ["Hunter's Mark"]],
  ['(', []],
])('"%s" finds %j', (typed, names) => {
  expect(ranked(ALL, typed).map(({ name }) => name)).toEqual(names);
});
