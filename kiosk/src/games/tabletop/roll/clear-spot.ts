import type { Point } from '../../../protocol/tabletop';
import type { Size } from '../board/camera';

const STEPS = 12;

/** The top left corner for a patch on a floor: over the fewest tokens, and then as near to the middle as can be. */
export function clearestSpot(floor: Size, patch: Size, tokens: (Point & { radius: number })[]): Point {
  const spare = { x: floor.width - patch.width, y: floor.height - patch.height };
  const spots = Array.from({ length: (STEPS + 1) ** 2 }, (_, i) => {
    const x = (spare.x * (i % (STEPS + 1))) / STEPS;
    const y = (spare.y * Math.floor(i / (STEPS + 1))) / STEPS;
    const covered = tokens.filter(
      (token) =>
        Math.abs(token.x - x - patch.width / 2) < patch.width / 2 + token.radius &&
        Math.abs(token.y - y - patch.height / 2) < patch.height / 2 + token.radius,
    ).length;
    return { x, y, covered, aside: Math.hypot(x - spare.x / 2, y - spare.y / 2) };
  });
  const { x, y } = spots.reduce((best, spot) =>
    (spot.covered - best.covered || spot.aside - best.aside) < 0 ? spot : best,
  );
  return { x, y };
}
