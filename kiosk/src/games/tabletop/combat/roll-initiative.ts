import type { Desk } from '../desk/desk.svelte';
import { realDice } from '../roll/realDice.svelte';

export function rollInitiative(desk: Desk, tokens: string[], together?: boolean): void {
  void realDice.send(desk.table, {
    action: 'roll-initiative',
    scene: desk.source.board?.scene ?? '',
    tokens,
    together,
  });
}
