import simplify from 'simplify-js';
import type { Point } from '../../../protocol/tabletop';

/** Drops the points that matter least to a way's shape, so that its corners stay, until no more than `most` are left. */
export function thin(way: Point[], most: number, tolerance: number): Point[] {
  return way.length <= most ? way : thin(simplify(way, tolerance, true), most, tolerance * 2);
}
