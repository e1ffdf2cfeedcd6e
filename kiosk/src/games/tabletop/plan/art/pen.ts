import { seeded, type Random } from './noise';
import type { Canvas } from './textures';

export const INK = '#1b140e';
export const IRON = '#45464c';
export const GOLD = '#d9ae54';

/** How a prop looks. Its middle is at (0, 0), its back is at the top, and a unit is one square. */
export interface PropArt {
  name: string;
  /** The squares that it covers, if more than one. */
  size?: [number, number];
  /** 0 lies flat and is drawn first, and 2 is drawn over the walls. It also sets the length of the shadow. */
  height?: 0 | 1 | 2;
  /** Placed beside a wall, it turns its back to it. */
  atWall?: boolean;
  draw(pen: Pen): void;
}

/** Inked and shaded shapes, so that all props look drawn by one hand. */
export class Pen {
  readonly random: Random;

  constructor(
    readonly canvas: Canvas,
    seed: number,
  ) {
    this.random = seeded(seed);
    canvas.lineJoin = canvas.lineCap = 'round';
  }

  wood(light = 36): string {
    return `hsl(${this.random(24, 31)} ${this.random(38, 47)}% ${light + this.random(-3, 3)}%)`;
  }

  stone(light = 56): string {
    return `hsl(${this.random(28, 44)} ${this.random(6, 13)}% ${light + this.random(-4, 4)}%)`;
  }

  times(count: number, draw: (i: number) => void): void {
    for (let i = 0; i < count; i++) draw(i);
  }

  /** The turn is in degrees. */
  at(x: number, y: number, draw: () => void, turn = 0, scale = 1): void {
    this.canvas.save();
    this.canvas.translate(x, y);
    this.canvas.rotate((turn * Math.PI) / 180);
    this.canvas.scale(scale, scale);
    draw();
    this.canvas.restore();
  }

  /** Each copy has its top outwards. */
  around(count: number, radius: number, draw: (i: number) => void, start = 0): void {
    this.times(count, (i) => this.at(0, 0, () => this.at(0, -radius, () => draw(i)), start + (i * 360) / count));
  }

  scatter(count: number, spread: number, draw: (i: number) => void): void {
    this.times(count, (i) => {
      const [angle, radius] = [i * 2.4 + this.random(0, 0.9), spread * Math.sqrt(1 - i / count) * this.random(0.75, 1)];
      this.at(Math.cos(angle) * radius, Math.sin(angle) * radius, () => draw(i), this.random(0, 360));
    });
  }

  /** With no ink or shading. */
  flat(shape: string | Path2D, fill: string | CanvasGradient): void {
    this.canvas.fillStyle = fill;
    this.canvas.fill(new Path2D(shape));
  }

  line(shape: string | Path2D, colour = INK, width = 0.02, dashes: number[] = []): void {
    this.canvas.strokeStyle = colour;
    this.canvas.lineWidth = width;
    this.canvas.lineCap = dashes.length ? 'butt' : 'round';
    this.canvas.setLineDash(dashes);
    this.canvas.stroke(new Path2D(shape));
  }

  /** A stick or a bar. */
  rod(shape: string | Path2D, colour: string, width: number): void {
    this.line(shape, INK, width + 0.035);
    this.line(shape, colour, width);
    this.line(shape, '#fff2', width / 3);
  }

  /** With a light edge at its top left and a dark one at its bottom right, however it is turned. */
  solid(shape: string | Path2D, fill: string | CanvasGradient, bevel = 0.025, ink = 0.022): void {
    const path = new Path2D(shape);
    this.flat(path, fill);
    this.canvas.save();
    this.canvas.clip(path);
    const { x, y } = this.awayFromLight();
    this.at(x * bevel * 0.7, y * bevel * 0.7, () => this.line(path, '#fff4dc40', bevel * 1.4));
    this.at(-x * bevel * 0.7, -y * bevel * 0.7, () => this.line(path, '#0004', bevel * 1.6));
    this.canvas.restore();
    if (ink) this.line(path, INK, ink);
  }

  /** By its middle. */
  box(x: number, y: number, width: number, height: number, fill: string, corner = 0.02): void {
    this.solid(rectangle(x, y, width, height, corner), fill, Math.min(0.025, width / 6, height / 6));
  }

  disc(x: number, y: number, radius: number, fill: string | CanvasGradient): void {
    this.solid(circle(x, y, radius), fill, Math.min(0.025, radius / 4), Math.min(0.022, radius / 3.5));
  }

  dome(x: number, y: number, radius: number, fill: string): void {
    this.disc(x, y, radius, fill);
    const away = this.awayFromLight();
    this.flat(
      circle(x, y, radius),
      this.radial(x - away.x * radius * 0.4, y - away.y * radius * 0.4, radius * 1.45, '#fff6', '#fff0', '#0008'),
    );
  }

  radial(x: number, y: number, radius: number, ...colours: string[]): CanvasGradient {
    const gradient = this.canvas.createRadialGradient(x, y, 0, x, y, radius);
    colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
    return gradient;
  }

  /** A closed shape with this many corners, each up to `rough` of the radius farther in. */
  blob(radius: number, corners: number, rough: number): [number, number][] {
    return Array.from({ length: corners }, (_, i) => {
      const angle = ((i + this.random(-0.3, 0.3)) * 2 * Math.PI) / corners;
      const reach = radius * (1 - this.random(0, rough));
      return [Math.cos(angle) * reach, Math.sin(angle) * reach];
    });
  }

  planks(width: number, height: number, count: number, light = 36): void {
    this.times(count, (i) => {
      const y = ((i + 0.5) / count - 0.5) * height;
      this.solid(rectangle(0, y, width, height / count, 0.012), this.wood(light), 0.014, 0.014);
      this.times(Math.ceil(width * 3), () => {
        const start = this.random(-0.46, 0.1) * width;
        this.line(
          `M${start} ${y + (this.random(-0.35, 0.35) * height) / count}q${width / 6} ${this.random(-0.02, 0.02)} ${width * this.random(0.15, 0.36)} 0`,
          '#2a160838',
          0.01,
        );
      });
    });
    this.line(rectangle(0, 0, width, height, 0.012), INK, 0.026);
  }

  /** Cut in facets, each lit by the way it faces. */
  boulder(radius: number, light = 50): void {
    const foot = this.blob(radius, 8, 0.24);
    const away = this.awayFromLight();
    const top = foot.map(([x, y]): [number, number] => [
      x * this.random(0.45, 0.68) - away.x * radius * 0.1,
      y * this.random(0.45, 0.68) - away.y * radius * 0.1,
    ]);
    this.flat(polygon(foot), this.stone(light));
    foot.forEach((corner, i) => {
      const next = (i + 1) % foot.length;
      const facet = [corner, foot[next], top[next], top[i]] as [number, number][];
      const lit = -(corner[0] * away.x + corner[1] * away.y) / radius + this.random(-0.2, 0.2);
      this.flat(
        polygon(facet),
        lit > 0.15 ? `rgb(255 244 220 / ${lit * 0.26})` : `rgb(10 8 14 / ${0.16 - lit * 0.36})`,
      );
    });
    this.flat(polygon(top), '#fff4dc18');
    this.line(polygon(foot), INK, Math.min(0.024, radius / 7));
  }

  flame(radius: number): void {
    this.flat(circle(0, 0, radius * 2.4), this.radial(0, 0, radius * 2.4, '#ffa63cb0', '#ff8a2038', '#ff8a2000'));
    ['#e2531a', '#ffa52e', '#ffe27a', '#fffbe6'].forEach((colour, i) => {
      const tongues = this.blob(radius * (1 - i * 0.23), 14, 0.2);
      this.flat(polygon(tongues.map(([x, y], n) => (n % 2 ? [x * 0.72, y * 0.72] : [x * 1.1, y * 1.1]))), colour);
    });
  }

  candle(x: number, y: number): void {
    this.at(x, y, () => {
      this.solid(polygon(this.blob(0.11, 9, 0.3)), '#d9cba3', 0.012, 0.01);
      this.disc(0, 0, 0.058, '#f4ebd0');
      this.flame(0.04);
    });
  }

  private awayFromLight(): { x: number; y: number } {
    const { a, b } = this.canvas.getTransform();
    const angle = Math.PI / 4 - Math.atan2(b, a);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** By its middle. */
export function rectangle(x: number, y: number, width: number, height: number, corner = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, corner);
  return path;
}

export function polygon(corners: [number, number][]): Path2D {
  const path = new Path2D();
  corners.forEach(([x, y]) => path.lineTo(x, y));
  path.closePath();
  return path;
}
