import { expect, test } from 'vitest';
import { wifiCode } from './wifiCode';

test('the characters that a Wi-Fi code gives a meaning are escaped', () => {
  expect(wifiCode('Café; "A,B"', 'back\\slash:x')).toBe(String.raw`WIFI:T:WPA;S:Café\; \"A\,B\";P:back\\slash\:x;;`);
});
