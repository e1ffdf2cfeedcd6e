import type { Point, Sort, Wall } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Tool } from '../board/parts';
import type { Desk } from '../desk/desk.svelte';
import { sketch } from '../desk/sketch';
import { batches } from '../desk/batches';
import { drafting } from './drafting.svelte';
import { nearest, nearestOn, snap } from './geometry';
import { SORTS } from './outlines';
import { wallsNear } from './wall-index';

const REACH_PX = 12;
/** As many as fit in one message. */
const WALLS_A_COMMAND = 4000;

const reachOf = (board: Board): number => Math.min(board.cell / 2, REACH_PX / board.camera.shot.scale);

const near = (board: Board, at: Point): [string, Wall][] => wallsNear(board.source.table.view, at, 2 * reachOf(board));

function snapped(board: Board, at: Point, skipped?: Point): Point {
  const walls = near(board, at)
    .map(([, wall]) => wall)
    .filter(({ from, to }) => !skipped || Math.min(distance(from, skipped), distance(to, skipped)) > 0.01);
  return snap(at, walls, board.scene.grid, reachOf(board));
}

function highlight(canvas: CanvasRenderingContext2D, board: Board, colour: string, lines: Point[][]): void {
  const dot = 4 / board.camera.shot.scale;
  const diamond = ({ x, y }: Point): Point[] => [
    { x: x - dot, y },
    { x, y: y - dot },
    { x: x + dot, y },
    { x, y: y + dot },
  ];
  sketch(canvas, board, colour, [...lines, ...lines.flat().map(diamond)]);
}

/** A drag draws one piece. Taps draw a chain of walls, each saved as it is made. */
function drawing(board: Board, desk: Desk, kind: Sort): Tool {
  let start: Point | undefined;
  let first: Point | undefined;
  let end: Point | undefined;

  function aim(at: Point | undefined): void {
    end = at && snapped(board, at);
    board.resketch();
  }

  function stop(): void {
    start = first = undefined;
    board.resketch();
  }

  return {
    hover: aim,
    press({ at }) {
      const down = snapped(board, at);
      return {
        yields: true,
        cancel: stop,
        move(to) {
          start = down;
          aim(to);
        },
        release(up, moved) {
          const to = moved ? snapped(board, up) : down;
          const from = start;
          const again = !!from && distance(from, to) < reachOf(board) / 2;
          if (from && !again) void desk.send({ action: 'add-walls', kind, corners: [from, to] });
          if (moved || again || (from && kind !== 'WALL') || (first && !distance(first, to))) return stop();
          first ??= to;
          start = to;
          aim(to);
        },
      };
    },
    key(key) {
      const used = !!start && (key === 'Enter' || key === 'Escape');
      if (used) stop();
      return used;
    },
    sketch: (canvas) => highlight(canvas, board, SORTS[kind].colour, [[start ?? [], end ?? []].flat()]),
  };
}

function editing(board: Board, desk: Desk): Tool {
  let moving: { from: Point; to: Point } | undefined;
  const ends = (at: Point): Point[][] => near(board, at).map(([, { from, to }]) => [from, to]);

  function choose(at: Point): void {
    const gap = ([, wall]: [string, Wall]): number => distance(nearestOn(wall, at), at);
    drafting.wall = nearest(near(board, at), gap, 2 * reachOf(board))?.[0];
    board.resketch();
  }

  function show(next: typeof moving): void {
    moving = next;
    board.resketch();
  }

  return {
    tap: ({ at }) => choose(at),
    press({ at }) {
      const from = nearest(ends(at).flat(), (end) => distance(end, at), reachOf(board));
      if (!from) return undefined;
      return {
        yields: true,
        cancel: () => show(undefined),
        move: (to) => show({ from, to: snapped(board, to, from) }),
        release(up, moved) {
          show(undefined);
          if (moved) void desk.send({ action: 'move-wall-corner', from, to: snapped(board, up, from) });
          else choose(at);
        },
      };
    },
    key(key) {
      const wall = (key === 'Delete' || key === 'Backspace') && drafting.wall;
      if (wall) void desk.send({ action: 'remove-walls', walls: [wall] });
      if (wall) drafting.wall = undefined;
      return !!wall;
    },
    sketch(canvas) {
      const chosen = desk.table.view.get('wall/', drafting.wall)?.wall;
      if (chosen) highlight(canvas, board, '#ffffff', [[chosen.from, chosen.to]]);
      if (!moving) return;
      const { from, to } = moving;
      const isHeld = (end: Point): boolean => distance(end, from) < 0.01;
      const lines = ends(from).filter((line) => line.some(isHeld));
      highlight(
        canvas,
        board,
        '#ffffff',
        lines.map((line) => line.map((end) => (isHeld(end) ? to : end))),
      );
    },
  };
}

/** A stroke is sent when it ends, so it is one step to undo. */
function erasing(board: Board, desk: Desk): Tool {
  const doomed = new Map<string, Point[]>();

  function rub(from: Point, to: Point): void {
    const reach = reachOf(board);
    const steps = Math.ceil(distance(from, to) / reach);
    for (let step = 0; step <= steps; step++) {
      const part = step && step / steps;
      const at = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      const hit = nearest(near(board, at), ([, wall]) => distance(nearestOn(wall, at), at), reach);
      if (hit) doomed.set(hit[0], [hit[1].from, hit[1].to]);
    }
    board.resketch();
  }

  function clear(): void {
    doomed.clear();
    board.resketch();
  }

  return {
    press({ at }) {
      let last = at;
      rub(at, at);
      return {
        yields: true,
        cancel: clear,
        move: (to) => rub(last, (last = to)),
        release() {
          const walls = [...doomed.keys()];
          desk.sendAsOne(batches(walls, WALLS_A_COMMAND).map((some) => ({ action: 'remove-walls', walls: some })));
          clear();
        },
      };
    },
    sketch: (canvas) => highlight(canvas, board, '#ff3b30', [...doomed.values()]),
  };
}

export function wallTool(board: Board, desk: Desk): Tool {
  const { pen } = drafting;
  return pen === 'edit' ? editing(board, desk) : pen === 'erase' ? erasing(board, desk) : drawing(board, desk, pen);
}
