import type { Edge } from '../../ui/edges';
import { GAP, type Place } from './layout';

/** A keypad's place, in pixels from the left hand of whoever sits at its edge, and in from that edge. */
export interface Pad {
  edge: Edge;
  left: number;
  bottom: number;
}

export const PAD_WIDTH = 212;
/** With the name of a sheet's line. */
export const PAD_HEIGHT = 288;
const MARGIN = 4;

type Box = [left: number, top: number, right: number, bottom: number];

export function onScreen({ edge, left, bottom }: Pad, width: number, height: number): Box {
  const [right, top] = [left + PAD_WIDTH, bottom + PAD_HEIGHT];
  const boxes: Record<Edge, Box> = {
    bottom: [left, height - top, right, height - bottom],
    top: [width - right, bottom, width - left, top],
    left: [bottom, left, top, right],
    right: [width - top, height - right, width - bottom, height - left],
  };
  return boxes[edge];
}

function isApart(one: Box, other: Box): boolean {
  return (
    one[2] + MARGIN <= other[0] ||
    other[2] + MARGIN <= one[0] ||
    one[3] + MARGIN <= other[1] ||
    other[3] + MARGIN <= one[1]
  );
}

/** The free place nearest to a counter, if there is one. Keypads that are open stay put, since fingers are on them. */
export function placePad(counter: Place, depth: number, open: Pad[], width: number, height: number): Pad | undefined {
  const { edge } = counter;
  const [along, across] = edge === 'left' || edge === 'right' ? [height, width] : [width, height];
  const wanted = { left: counter.left + (counter.length - PAD_WIDTH) / 2, bottom: depth + 2 * GAP };
  const taken = open.map((pad) => onScreen(pad, width, height));
  let best: { pad: Pad; away: number } | undefined;
  for (let left = MARGIN; left + PAD_WIDTH + MARGIN <= along; left += MARGIN) {
    for (let bottom = MARGIN; bottom + PAD_HEIGHT + MARGIN <= across; bottom += MARGIN) {
      const away = Math.hypot(left - wanted.left, bottom - wanted.bottom);
      if (best && away >= best.away) continue;
      const pad = { edge, left, bottom };
      if (taken.every((box) => isApart(box, onScreen(pad, width, height)))) best = { pad, away };
    }
  }
  return best?.pad;
}
