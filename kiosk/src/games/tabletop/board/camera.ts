import type { Point } from '../../../protocol/tabletop';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The map point at the middle of the screen, and screen pixels to a map pixel. */
export interface Shot extends Point {
  scale: number;
}

const GLIDE_MS = 600;

export function between(a: Point, b: Point): Rect {
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

export function union(a: Rect | undefined, b: Rect): Rect {
  return a
    ? {
        left: Math.min(a.left, b.left),
        top: Math.min(a.top, b.top),
        right: Math.max(a.right, b.right),
        bottom: Math.max(a.bottom, b.bottom),
      }
    : b;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function holds(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Each board has its own, so the DM's panning never moves the projector. */
export class Camera {
  shot: Shot = { x: 0, y: 0, scale: 1 };
  width = 1;
  height = 1;
  private glide: { from: Shot; to: Shot; start: number } | undefined;

  get gliding(): boolean {
    return !!this.glide;
  }

  /** The part of the map that is on screen. */
  get window(): Rect {
    return between(this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height }));
  }

  toMap(screen: Point): Point {
    const { x, y, scale } = this.shot;
    return { x: x + (screen.x - this.width / 2) / scale, y: y + (screen.y - this.height / 2) / scale };
  }

  toScreen(map: Point): Point {
    const { x, y, scale } = this.shot;
    return { x: (map.x - x) * scale + this.width / 2, y: (map.y - y) * scale + this.height / 2 };
  }

  jump(to: Shot): void {
    this.shot = to;
    this.glide = undefined;
  }

  glideTo(to: Shot): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.jump(to);
    else this.glide = { from: this.shot, to, start: performance.now() };
  }

  advance(): void {
    if (!this.glide) return;
    const { from, to, start } = this.glide;
    const done = (performance.now() - start) / GLIDE_MS;
    if (done >= 1) return this.jump(to);
    const eased = 1 - (1 - done) ** 3;
    const mix = (a: number, b: number): number => a + (b - a) * eased;
    this.shot = { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: 1 / mix(1 / from.scale, 1 / to.scale) };
  }
}
