import { UNIT, type Board } from '../board/board';
import type { Layer } from '../board/parts';

/** Beyond this many, the rest glow without flickering, since each one that flickers costs the browser a layer. */
const MAX_FLICKERING = 12;

/** A halo on each standing light that is in sight. */
export function flames(board: Board): Layer {
  const { source } = board;
  const halos = new Map<string, HTMLElement>();
  const due = new Set(source.ids('flame/'));

  function update(id: string): void {
    halos.get(id)?.remove();
    halos.delete(id);
    const flame = source.table.view.get('flame/', `${source.side}/${id}`);
    if (!flame) return;
    const halo = document.createElement('div');
    halo.className = flame.flickers && halos.size < MAX_FLICKERING ? 'halo flickers' : 'halo';
    halo.style.color = flame.colour;
    halo.style.left = `${(flame.at.x * UNIT) / board.cell}px`;
    halo.style.top = `${(flame.at.y * UNIT) / board.cell}px`;
    halo.style.animationDelay = `${-Math.random() * 2}s`;
    halos.set(id, halo);
    board.world.prepend(halo);
  }

  return {
    changed(keys) {
      for (const id of keys.includes(`board/${source.side}`) ? halos.keys() : []) due.add(id);
      for (const id of source.idsIn(keys, 'flame/')) due.add(id);
    },
    frame() {
      if (board.awaitsGround) return;
      due.forEach(update);
      due.clear();
    },
  };
}
