import type { Point } from '../../../../protocol/tabletop';
import type { Sprites } from './props';
import type { Canvas, Material, Textures } from './textures';

export function pathOf(runs: Point[][], closed = true): Path2D {
  const path = new Path2D();
  for (const run of runs) {
    run.forEach(({ x, y }, i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)));
    if (closed) path.closePath();
  }
  return path;
}

/** The picture being drawn. Its unit is one square. */
export class Sheet {
  private readonly patterns = new Map<Material, CanvasPattern>();

  constructor(
    readonly canvas: Canvas,
    private readonly textures: Textures,
    readonly sprites: Sprites,
  ) {
    canvas.scale(textures.cell, textures.cell);
    canvas.lineJoin = 'round';
  }

  material(material: Material): CanvasPattern {
    const pattern = this.patterns.get(material) ?? this.textures.pattern(this.canvas, material);
    this.patterns.set(material, pattern);
    return pattern;
  }

  fill(path: Path2D, style: string | CanvasPattern | CanvasGradient, opacity = 1): void {
    this.canvas.globalAlpha = opacity;
    this.canvas.fillStyle = style;
    this.canvas.fill(path, 'evenodd');
    this.canvas.globalAlpha = 1;
  }

  stroke(path: Path2D, style: string | CanvasPattern, width: number, opacity = 1): void {
    this.canvas.globalAlpha = opacity;
    this.canvas.strokeStyle = style;
    this.canvas.lineWidth = width;
    this.canvas.stroke(path);
    this.canvas.globalAlpha = 1;
  }

  /** Strongest up to `solid` from the line, and gone at `reach`. Unlike a blur, it has no effect at all beyond that. */
  haze(path: Path2D, style: string | CanvasPattern, reach: number, strength: number, steps = 6, solid = 0): void {
    for (let step = steps; step > 0; step--) {
      // The outer strokes are the faintest, so that no edge shows.
      const share = (2 * (steps - step + 1)) / (steps * (steps + 1));
      this.stroke(path, style, 2 * (solid + ((reach - solid) * step) / steps), 1 - (1 - strength) ** share);
    }
  }

  inside(path: Path2D, draw: () => void): void {
    this.canvas.save();
    this.canvas.clip(path, 'evenodd');
    draw();
    this.canvas.restore();
  }

  holds(path: Path2D, x: number, y: number): boolean {
    return this.canvas.isPointInPath(path, x * this.textures.cell, y * this.textures.cell, 'evenodd');
  }
}
