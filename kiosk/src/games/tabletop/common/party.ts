import type { Table } from '../../../link/table.svelte';
import type { Condition, HeroView } from '../../../protocol/tabletop';

export function roster(table: Table): HeroView[] {
  return table.view.all('hero/').sort((a, b) => a.order - b.order);
}

export function ownHero(table: Table): HeroView | undefined {
  return table.view.get('hero/', table.view.get('own-hero')?.id);
}

export function describeCondition({ id, name, level, rounds }: Condition): string {
  const named = id === 'EXHAUSTION' ? `${name} ${level ?? 1}` : name;
  return rounds ? `${named}, ${rounds} ${rounds === 1 ? 'round' : 'rounds'}` : named;
}
