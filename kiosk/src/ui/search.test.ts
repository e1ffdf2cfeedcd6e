import { expect, test } from 'vitest';
import { matches } from './search';

test('any apostrophe finds any other, whatever the case and accents', () => {
  for (const written of ["Zoë's Inn", 'Zoë’s Inn', 'Zoëʼs Inn'])
    for (const typed of ["zoe's", 'inn ZOE’S', 'zoes']) expect(matches(written, typed)).toBe(true);
  expect(matches('Zoë’s Inn', "joe's")).toBe(false);
});
