import type { CombatView, Fighter } from '../../../protocol/tabletop';

export function nextUp(combat: CombatView | undefined): Fighter | undefined {
  const place = combat?.order.findIndex((fighter) => fighter.id === combat.turn.active) ?? -1;
  if (!combat || place < 0) return;
  return [...combat.order.slice(place + 1), ...combat.order.slice(0, place)].find(
    (other) => !other.dead && !other.acting,
  );
}
