import type { Prop, PropKind } from '../../../../protocol/tabletop';
import { FURNITURE } from './furniture';
import { LIGHTS } from './lights';
import { hash } from './noise';
import { OUTDOORS } from './outdoors';
import { circle, Pen, type PropArt } from './pen';
import { STONEWORK } from './stonework';
import { blank, type Canvas } from './textures';

export const PROPS: Record<PropKind, PropArt> = { ...LIGHTS, ...FURNITURE, ...STONEWORK, ...OUTDOORS };

export const PROP_GROUPS = Object.entries({
  Lights: LIGHTS,
  Furniture: FURNITURE,
  Stonework: STONEWORK,
  Outdoors: OUTDOORS,
}).map(([name, group]) => ({ name, kinds: Object.keys(group) as PropKind[] }));

/** In squares, round each side of a prop, for what sticks out and for its shadow. */
const MARGIN = 0.75;
const VARIANTS = 4;
const MAX_KEPT = 400;

export const span = (kind: PropKind): number => Math.max(...(PROPS[kind].size ?? [1]));

/** Small pictures at one size of square, each drawn once with its shadow. */
export class Sprites {
  private readonly kept = new Map<string, OffscreenCanvas>();

  constructor(private readonly cell: number) {}

  prop(canvas: Canvas, { kind, at, turn }: Prop): void {
    const art = PROPS[kind];
    const variant = Math.floor(hash(at.x * 4, at.y * 4) * VARIANTS);
    const lift = art.height === 2 ? 0.09 * span(kind) + 0.03 : art.height === 0 ? 0.012 : 0.06;
    this.stamp(
      canvas,
      `${kind} ${variant} ${turn}`,
      at.x,
      at.y,
      span(kind) * 1.1 + 2 * MARGIN,
      lift,
      (pen) => pen.at(0, 0, () => art.draw(pen), turn),
      variant,
    );
  }

  boulder(canvas: Canvas, x: number, y: number, radius: number, light: number): void {
    const variant = Math.floor(hash(x * 64, y * 64) * 12);
    const size = Math.round(radius * 20) / 20;
    this.stamp(
      canvas,
      `${size} ${light} ${variant}`,
      x,
      y,
      size * 2 + 0.4,
      0.04,
      (pen) => pen.boulder(size, light),
      variant,
    );
  }

  private stamp(
    canvas: Canvas,
    key: string,
    x: number,
    y: number,
    side: number,
    lift: number,
    draw: (pen: Pen) => void,
    seed: number,
  ): void {
    const pixels = 2 * Math.ceil((side * this.cell) / 2);
    let sprite = this.kept.get(key);
    if (!sprite) {
      const bare = blank(pixels);
      bare.setTransform(this.cell, 0, 0, this.cell, pixels / 2, pixels / 2);
      const pen = new Pen(bare, seed);
      draw(pen);
      // A little dirt, so that it belongs on the worn floor.
      bare.globalCompositeOperation = 'source-atop';
      pen.scatter(Math.ceil(side * side * 9), side / 2, () =>
        pen.flat(circle(0, 0, 0.2), pen.radial(0, 0, 0.2, `rgb(30 20 10 / ${pen.random(0, 0.2)})`, '#1e140a00')),
      );
      const shadowed = blank(pixels);
      shadowed.shadowColor = lift > 0.2 ? '#08100880' : '#000b';
      shadowed.shadowBlur = Math.min(lift * 1.8, 0.22) * this.cell;
      shadowed.shadowOffsetX = lift * 0.7 * this.cell;
      shadowed.shadowOffsetY = lift * this.cell;
      shadowed.drawImage(bare.canvas, 0, 0);
      if (this.kept.size >= MAX_KEPT) this.kept.clear();
      this.kept.set(key, (sprite = shadowed.canvas));
    }
    // On whole pixels, which keeps it sharp.
    const corner = (middle: number): number => (Math.round(middle * this.cell) - pixels / 2) / this.cell;
    canvas.drawImage(sprite, corner(x), corner(y), pixels / this.cell, pixels / this.cell);
  }
}
