export const CONDITION_ICONS: Record<string, string> = {
  Blinded: 'sight-disabled',
  Charmed: 'charm',
  Deafened: 'hearing-disabled',
  Exhaustion: 'tired-eye',
  Frightened: 'terror',
  Grappled: 'grab',
  Incapacitated: 'knockout',
  Invisible: 'invisible',
  Paralyzed: 'frozen-body',
  Petrified: 'stoned-skull',
  Poisoned: 'poison-bottle',
  Prone: 'falling',
  Restrained: 'manacles',
  Stunned: 'knocked-out-stars',
  Unconscious: 'night-sleep',
};

export const CONDITIONS = Object.keys(CONDITION_ICONS);

/** Neighbours in the list are far apart in hue. A custom condition takes a hue from its letters. */
export function conditionColour(name: string): string {
  const index = CONDITIONS.indexOf(name);
  const step = index >= 0 ? index : [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return `hsl(${(step * 168 + 240) % 360} 85% 68%)`;
}
