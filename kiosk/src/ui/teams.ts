const COLOURS = ['#ffd24d', '#7fb8ff', '#ff8fb8', '#7fe39a', '#c9a0ff'];

/** Teams count from 0. They have letters, because numbers stand for players. */
export function teamName(team: number): string {
  return `Team ${String.fromCharCode(65 + team)}`;
}

export function teamColour(team: number): string {
  return COLOURS[team] ?? 'var(--ivory)';
}
