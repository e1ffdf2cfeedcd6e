import RBush, { type BBox } from 'rbush';
import type { View } from '../../../link/view';
import type { Point, Wall } from '../../../protocol/tabletop';

/** Past this many changes at once, loading them all again is quicker. */
const FEW = 200;

type Filed = BBox & { id: string; wall: Wall };

/** The desk's walls by place, so that a moving pointer meets only those near it. It follows the view. */
class WallIndex {
  private readonly tree = new RBush<Filed>();
  private readonly filed = new Map<string, Filed>();
  private due: Set<string> | undefined;

  constructor(private readonly view: View) {
    view.onChange((keys) => {
      for (const key of keys) if (key.startsWith('wall/')) this.due?.add(key.slice('wall/'.length));
      if (this.due && this.due.size > FEW) this.due = undefined;
    });
  }

  near({ x, y }: Point, reach: number): Filed[] {
    if (this.due) {
      for (const id of this.due) {
        const old = this.filed.get(id);
        if (old) this.tree.remove(old);
        for (const now of this.file(id)) this.tree.insert(now);
      }
    } else {
      this.filed.clear();
      this.tree.clear().load([...this.view.byId('wall/').keys()].flatMap((id) => this.file(id)));
    }
    this.due = new Set();
    return this.tree.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  }

  private file(id: string): Filed[] {
    const wall = this.view.get('wall/', id)?.wall;
    this.filed.delete(id);
    if (!wall) return [];
    const { from, to } = wall;
    const box = {
      minX: Math.min(from.x, to.x),
      minY: Math.min(from.y, to.y),
      maxX: Math.max(from.x, to.x),
      maxY: Math.max(from.y, to.y),
    };
    const filed = { ...box, id, wall };
    this.filed.set(id, filed);
    return [filed];
  }
}

const indexes = new WeakMap<View, WallIndex>();

/** The walls that may be within reach of a point, with their ids. */
export function wallsNear(view: View, at: Point, reach: number): [string, Wall][] {
  const index = indexes.get(view) ?? new WallIndex(view);
  indexes.set(view, index);
  return index.near(at, reach).map(({ id, wall }) => [id, wall]);
}
