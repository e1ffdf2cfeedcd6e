import type { DrawSpotView } from '../../protocol/selector';
import { degreesToFace, type Edge } from '../../ui/edges';

/** In pixels, because the browser has a fast path for them and none for viewport units. */
export function transformTo({ x, y }: DrawSpotView, edge: Edge, width: number, height: number): string {
  return `translate(${Math.round(x * width)}px, ${Math.round(y * height)}px) rotate(${degreesToFace(edge)}deg)`;
}
