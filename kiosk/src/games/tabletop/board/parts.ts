import type { Miniatures, Point } from '../../../protocol/tabletop';
import type { Rect } from './camera';

/** One thing that a board shows. A board makes its layers afresh for each scene. */
export interface Layer {
  /** These keys of the view were set or removed. */
  changed?(keys: string[]): void;
  fogChanged?(area: Rect): void;
  marksChanged?(): void;
  /** Before each frame, for layers made of elements. */
  frame?(): void;
  /** On the board's canvas, in map pixels, after `board.repaint()` or a move of the camera. */
  paint?(canvas: CanvasRenderingContext2D): void;
  destroy?(): void;
}

export interface Press {
  /** On the map. */
  at: Point;
  touch: boolean;
  shift: boolean;
  /** The event's own, in milliseconds. */
  time: number;
}

/** What one pointer is doing, from down to up. */
export interface Gesture {
  /** A second finger cancels it and starts a pinch. */
  yields?: boolean;
  move?(at: Point): void;
  /** `moved` is false for a tap. */
  release?(at: Point, moved: boolean): void;
  cancel?(): void;
}

/** A way to use the pointer. The first tool to return a gesture gets the press; with none, it pans or pinches. */
export interface Tool {
  press?(press: Press): Gesture | undefined;
  /** A press that no tool took, and that did not move. */
  tap?(press: Press): void;
  /** Like a tap, but held. It is told while the pointer is still down, and is then no tap. */
  hold?(press: Press): void;
  /** A right click that did not move. */
  menu?(press: Press): void;
  hover?(at: Point | undefined): void;
  /** Returns whether it used the key. */
  key?(key: string): boolean;
  /** Like `paint`, but on a canvas of its own, so that after `board.resketch()` the map is not drawn again. */
  sketch?(canvas: CanvasRenderingContext2D): void;
  paint?(canvas: CanvasRenderingContext2D): void;
}

/** What this screen alone points out. */
export interface Marks {
  own?: string;
  selected?: string[];
  targets?: string[];
  /** The desk, drawn as players would see it. */
  asPlayers?: boolean;
  /** Tokens that are left out, because real figures stand there. */
  miniatures?: Miniatures;
}
