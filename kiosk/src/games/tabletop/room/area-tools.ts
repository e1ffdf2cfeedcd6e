import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { between, holds } from '../board/camera';
import type { Tool } from '../board/parts';
import { middle } from '../wall/doors';
import type { Desk } from '../desk/desk.svelte';
import { polygon } from '../fog/tools';
import { Box, corners, sketch } from '../desk/sketch';
import { drafting } from '../wall/drafting.svelte';
import { inside, onGrid } from '../wall/geometry';
import { label, ROOM_COLOUR, TRAP_COLOUR } from '../wall/outlines';

/** A drag marks a rectangle, and taps a polygon. A first tap inside a room opens that room. */
export function roomTool(board: Board, desk: Desk): Tool {
  const box = new Box(board);
  const rooms = () => desk.table.view.all('room/');
  const name = (outline: Point[]): void => {
    drafting.room = { scene: board.scene.scene, room: null, name: `Room ${rooms().length + 1}`, notes: '', outline };
  };
  const shape = polygon(board, () => ROOM_COLOUR, name);

  return {
    ...shape,
    press: (press) =>
      box.drag(
        press.at,
        (to) => name(corners(onGrid(board.scene.grid, press.at, 4), onGrid(board.scene.grid, to, 4))),
        () => {
          const hit = !shape.begun() && rooms().find(({ room }) => inside(room.outline, press.at));
          if (hit) drafting.room = { scene: board.scene.scene, room: hit.id, ...hit.room };
          else shape.tap?.(press);
        },
      ),
    paint(canvas) {
      for (const { room } of rooms()) {
        sketch(canvas, board, ROOM_COLOUR, [room.outline]);
        const [xs, ys] = [room.outline.map(({ x }) => x), room.outline.map(({ y }) => y)];
        const [from, to] = [
          { x: Math.min(...xs), y: Math.min(...ys) },
          { x: Math.max(...xs), y: Math.max(...ys) },
        ];
        label(canvas, board, room.name, middle({ from, to }), ROOM_COLOUR);
      }
      box.paint(canvas, ROOM_COLOUR);
      shape.paint?.(canvas);
    },
  };
}

/** Traps cover whole squares. A tap on one opens it. */
export function trapTool(board: Board, desk: Desk): Tool {
  const box = new Box(board);

  function cover(a: Point, b: Point): void {
    const { left, top, right, bottom } = between(a, b);
    const half = board.cell / 2 - 0.01;
    const from = onGrid(board.scene.grid, { x: left - half, y: top - half }, 1);
    const to = onGrid(board.scene.grid, { x: right + half, y: bottom + half }, 1);
    drafting.trap = {
      scene: board.scene.scene,
      trap: null,
      name: `Trap ${desk.table.view.all('trap/').length + 1}`,
      kind: 'PIT',
      from,
      to,
    };
  }

  function open(at: Point): void {
    const hit = desk.table.view.all('trap/').find(({ trap }) => holds(between(trap.from, trap.to), at));
    if (!hit) return cover(at, at);
    const { name, kind, from, to } = hit.trap;
    drafting.trap = { scene: board.scene.scene, trap: hit.id, name, kind, from, to };
  }

  return {
    press: ({ at }) =>
      box.drag(
        at,
        (to) => cover(at, to),
        () => open(at),
      ),
    paint: (canvas) => box.paint(canvas, TRAP_COLOUR),
  };
}
