import type { Desk } from '../desk/desk.svelte';

/** The tokens on the desk that have a note or hold something. */
export function notedTokens({ table, holdings }: Desk): string[] {
  const keys = ['token-note/' as const, ...holdings.map(({ key }) => key)];
  return keys.flatMap((key) => [...table.view.byId(key).keys()]);
}

export function isWorthReading(desk: Desk, token: string): boolean {
  return desk.source.token(token)?.look.kind === 'ITEM' || notedTokens(desk).includes(token);
}
