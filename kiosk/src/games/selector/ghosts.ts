import type { DrawSpotView } from '../../protocol/selector';

export interface Ghost extends DrawSpotView {
  degrees: number;
  fadeInMs: number;
  breatheMs: number;
  fadeOutMs: number;
}

const OPACITY = 0.5;
const BREATH_MS = 1800;
const FRAMES = 40;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function insideHints(): DrawSpotView {
  if (innerWidth < innerHeight) return { x: between(0.33, 0.67), y: between(0.28, 0.72) };
  return { x: between(0.21, 0.79), y: between(0.33, 0.67) };
}

/** Of a few random spots inside the hints, it takes the one with the most room. */
export function newGhost(others: Ghost[]): Ghost {
  const room = ({ x, y }: DrawSpotView): number =>
    Math.min(9, ...others.map((other) => Math.hypot((other.x - x) * innerWidth, (other.y - y) * innerHeight) / 1000));
  const spot = Array.from({ length: 12 }, insideHints).reduce((best, next) => (room(next) > room(best) ? next : best));
  return {
    ...spot,
    degrees: between(0, 360),
    fadeInMs: between(650, 1150),
    breatheMs: between(2400, 5600),
    fadeOutMs: between(580, 980),
  };
}

export function firstGhosts(): Ghost[] {
  const ghosts: Ghost[] = [];
  for (let left = Math.floor(between(4, 7)); left > 0; left--) ghosts.push(newGhost(ghosts));
  return ghosts;
}

export function lifeMs({ fadeInMs, breatheMs, fadeOutMs }: Ghost): number {
  return fadeInMs + breatheMs + fadeOutMs;
}

/** A whole life as keyframes, which the compositor then plays alone. */
export function life(ghost: Ghost): Keyframe[] {
  return Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const ms = (lifeMs(ghost) * frame) / FRAMES;
    const presence = Math.min(1, ms / ghost.fadeInMs, (lifeMs(ghost) - ms) / ghost.fadeOutMs);
    const breath = Math.sin((2 * Math.PI * (ms - ghost.fadeInMs)) / BREATH_MS);
    return {
      opacity: presence * (OPACITY + 0.14 * breath),
      transform: `rotate(${ghost.degrees}deg) translateY(${-ms / 220}px) scale(${0.9 + 0.03 * breath})`,
    };
  });
}
