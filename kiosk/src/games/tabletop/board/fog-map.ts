import type { Lattice, Point } from '../../../protocol/tabletop';
import { clamp, distance, union, type Rect } from './camera';

const CHUNK = 16;

/** Which specks are revealed, put together from the view's chunks. All that it has not been told of is fog. */
export class FogMap {
  /** Row by row, 1 where revealed. */
  readonly revealed: Uint8Array;

  constructor(readonly lattice: Lattice) {
    this.revealed = new Uint8Array(lattice.cols * lattice.rows);
  }

  /** Takes a chunk's entry, and returns the part of the map that it changed. */
  set(id: string, chunk: { bits: string | null } | undefined): Rect | undefined {
    const [left = 0, top = 0] = id.split(',').map((index) => Number(index) * CHUNK);
    const bytes = atob(chunk?.bits ?? '');
    let changed: Rect | undefined;
    for (let i = 0; i < CHUNK * CHUNK; i++) {
      const col = left + (i % CHUNK);
      const row = top + Math.floor(i / CHUNK);
      const bit = chunk?.bits === null ? 1 : (bytes.charCodeAt(i >> 3) >> (i & 7)) & 1;
      if (this.has(col, row) && this.revealed[row * this.lattice.cols + col] !== bit) {
        this.revealed[row * this.lattice.cols + col] = bit;
        changed = union(changed, this.speck(col, row));
      }
    }
    return changed;
  }

  /** Takes a `lifted/` entry, and returns the part of the map that it changed. */
  lift(code: string): Rect | undefined {
    const { cols } = this.lattice;
    const bytes = atob(code);
    let changed: Rect | undefined;
    let at = 0;
    const bit = (): number => (bytes.charCodeAt(at >> 3) >> (at++ & 7)) & 1;
    const order = 4 * bit() + 2 * bit() + bit();
    // LiftCode.java describes the code.
    for (let speck = -1, lifting = false; ; lifting = !lifting) {
      const low = lifting ? 0 : order;
      let digits = low;
      while (!bit()) {
        if (at > 8 * bytes.length) return changed;
        digits++;
      }
      let count = 1;
      while (digits--) count = 2 * count + bit();
      for (count += Number(lifting) - (1 << low); count > 0; count--) {
        do speck++;
        while (this.revealed[speck]);
        if (!lifting) continue;
        this.revealed[speck] = 1;
        changed = union(changed, this.speck(speck % cols, Math.floor(speck / cols)));
      }
    }
  }

  /** Beyond the map there is no fog. */
  isFog(col: number, row: number): boolean {
    return this.has(col, row) && !this.revealed[row * this.lattice.cols + col];
  }

  /** Visits the specks that a part of the map touches, and a margin of specks round it. */
  forEachIn(area: Rect, margin: number, visit: (col: number, row: number) => void): void {
    const { x, y, step, cols, rows } = this.lattice;
    const firstCol = clamp(Math.floor((area.left - x) / step) - margin, 0, cols);
    const endCol = clamp(Math.ceil((area.right - x) / step) + margin, 0, cols);
    const endRow = clamp(Math.ceil((area.bottom - y) / step) + margin, 0, rows);
    for (let row = clamp(Math.floor((area.top - y) / step) - margin, 0, rows); row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) visit(col, row);
    }
  }

  /** The box round what is revealed of an area. */
  revealedIn(area: Rect): Rect | undefined {
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    this.forEachIn(area, 0, (col, row) => {
      if (this.isFog(col, row)) return;
      left = Math.min(left, col);
      top = Math.min(top, row);
      right = Math.max(right, col);
      bottom = row;
    });
    return right < 0 ? undefined : union(this.speck(left, top), this.speck(right, bottom));
  }

  /** The middle of the revealed speck nearest to a point, within an area. */
  nearestRevealed(to: Point, area: Rect): Point | undefined {
    const { x, y, step } = this.lattice;
    let nearest: Point | undefined;
    this.forEachIn(area, 0, (col, row) => {
      const point = { x: x + (col + 0.5) * step, y: y + (row + 0.5) * step };
      if (!this.isFog(col, row) && (!nearest || distance(point, to) < distance(nearest, to))) nearest = point;
    });
    return nearest;
  }

  private has(col: number, row: number): boolean {
    return col >= 0 && row >= 0 && col < this.lattice.cols && row < this.lattice.rows;
  }

  private speck(col: number, row: number): Rect {
    const { x, y, step } = this.lattice;
    return { left: x + col * step, top: y + row * step, right: x + (col + 1) * step, bottom: y + (row + 1) * step };
  }
}
