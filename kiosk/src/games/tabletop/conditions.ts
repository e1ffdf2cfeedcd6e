export const CONDITIONS = [
  'Blinded',
  'Charmed',
  'Deafened',
  'Exhaustion',
  'Frightened',
  'Grappled',
  'Incapacitated',
  'Invisible',
  'Paralyzed',
  'Petrified',
  'Poisoned',
  'Prone',
  'Restrained',
  'Stunned',
  'Unconscious',
];

/** Neighbours in the list are far apart in hue. A custom condition takes a hue from its letters. */
export function conditionColour(name: string): string {
  const index = CONDITIONS.indexOf(name);
  const step = index >= 0 ? index : [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return `hsl(${(step * 168 + 240) % 360} 85% 68%)`;
}
