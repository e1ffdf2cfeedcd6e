// The dial is drawn in units of a 1200th of its width, round a hub at 0,0. Angles are degrees clockwise from straight up.

export const LAST_NOTCH = 62;
export const NOTCH_DEGREES = 180 / (LAST_NOTCH + 1);
export const FACE_RADIUS = 404;

export function degreesOf(notch: number): number {
  return (notch - LAST_NOTCH / 2) * NOTCH_DEGREES;
}

export function point(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(Math.sin(radians) * radius).toFixed(1)} ${(-Math.cos(radians) * radius).toFixed(1)}`;
}

export function arc(from: number, to: number, radius: number): string {
  return `M${point(from, radius)}A${radius} ${radius} 0 0 1 ${point(to, radius)}`;
}

export function sector(from: number, to: number, radius: number): string {
  return `${arc(from, to, radius)}L0 0Z`;
}

/** Follows a pointer round a hub, and adds up how far it has gone. */
export class Sweep {
  degrees = 0;
  private last: number | null = null;

  /** Inside `deadRadius` a tiny move would be a large turn, so it counts for nothing. */
  constructor(
    private readonly hub: { x: number; y: number },
    private readonly deadRadius: number,
  ) {}

  to({ clientX, clientY }: { clientX: number; clientY: number }): this {
    const [x, y] = [clientX - this.hub.x, this.hub.y - clientY];
    const now = Math.hypot(x, y) < this.deadRadius ? null : (Math.atan2(x, y) * 180) / Math.PI;
    if (now !== null && this.last !== null) this.degrees += ((now - this.last + 540) % 360) - 180;
    this.last = now;
    return this;
  }
}

/** `half` is an element that covers the dial's upper half, so its bottom middle is the hub. */
export function sweepFrom(half: Element, event: PointerEvent): Sweep {
  const box = half.getBoundingClientRect();
  return new Sweep({ x: box.x + box.width / 2, y: box.bottom }, box.width / 24).to(event);
}
