import type { Point, Sort, Wall } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer, Press } from '../board/parts';
import { handleAt, middle } from './doors';
import type { Desk } from '../desk/desk.svelte';

export const SORTS: Record<Sort, { name: string; colour: string; letter: string }> = {
  WALL: { name: 'Wall', colour: '#ff9d5c', letter: '' },
  DOOR: { name: 'Door', colour: '#f0cf85', letter: 'D' },
  SECRET_DOOR: { name: 'Secret door', colour: '#e58cff', letter: 'S' },
  WINDOW: { name: 'Window', colour: '#7fd6ff', letter: 'W' },
};
export const TRAP_COLOUR = '#ff6b5e';
export const ROOM_COLOUR = '#9fe0b0';

function wallsOf({ source }: Board): [string, Wall][] {
  return [...source.table.view.byId('wall/')].map(([id, { wall }]) => [id, wall]);
}

/** The DM's tap on the badge of a door or window opens or shuts it. */
export function tapBadge(board: Board, desk: Desk, press: Press): boolean {
  const openings = new Map(wallsOf(board).filter(([, { kind }]) => kind !== 'WALL'));
  const wall = board.seesAll && handleAt(board, press, [...openings]);
  if (wall) void desk.send({ action: 'edit-wall', wall, open: !openings.get(wall)?.open });
  return !!wall;
}

export function label(canvas: CanvasRenderingContext2D, board: Board, text: string, at: Point, colour: string): void {
  const px = 1 / board.camera.shot.scale;
  canvas.font = `700 ${13 * px}px ${getComputedStyle(board.host).fontFamily}`;
  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
  canvas.lineJoin = 'round';
  canvas.lineWidth = 4 * px;
  canvas.strokeStyle = '#000';
  canvas.fillStyle = colour;
  canvas.strokeText(text, at.x, at.y);
  canvas.fillText(text, at.x, at.y);
}

/** What only the DM sees of a scene: its walls, doors and traps. */
export function plan(board: Board): Layer {
  const { view } = board.source.table;
  let solid: Path2D | undefined;
  let openings: Wall[] = [];

  function trace(walls: Wall[]): Path2D {
    const path = new Path2D();
    for (const { from, to } of walls) {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
    return path;
  }

  function stroke(canvas: CanvasRenderingContext2D, path: Path2D, colour: string, width: number): void {
    canvas.strokeStyle = '#000a';
    canvas.lineWidth = width * 1.8;
    canvas.stroke(path);
    canvas.strokeStyle = colour;
    canvas.lineWidth = width;
    canvas.stroke(path);
  }

  /** Solid when shut, hollow when open, and with a padlock's shackle when locked. */
  function badge(canvas: CanvasRenderingContext2D, wall: Wall, px: number): void {
    const { colour, letter } = SORTS[wall.kind];
    const { x, y } = middle(wall);
    const radius = Math.min(10 * px, board.cell / 2);
    const shape = new Path2D();
    if (wall.locked) shape.arc(x, y - radius, radius * 0.6, Math.PI, 0);
    shape.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, wall.locked ? radius / 4 : radius);
    stroke(canvas, shape, colour, radius / 5);
    canvas.fillStyle = wall.open ? '#15110d' : colour;
    canvas.beginPath();
    canvas.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, wall.locked ? radius / 4 : radius);
    canvas.fill();
    canvas.fillStyle = wall.open ? colour : '#15110d';
    canvas.font = `700 ${1.3 * radius}px sans-serif`;
    canvas.fillText(letter, x, y + radius / 12);
  }

  return {
    changed(keys) {
      if (keys.some((key) => key.startsWith('wall/'))) solid = undefined;
      if (keys.some((key) => /^(wall|trap|room)\//.test(key))) board.repaint();
    },
    paint(canvas) {
      if (!board.seesAll) return;
      const px = 1 / board.camera.shot.scale;
      if (!solid) {
        const all = wallsOf(board).map(([, wall]) => wall);
        solid = trace(all.filter(({ kind }) => kind === 'WALL'));
        openings = all.filter(({ kind }) => kind !== 'WALL');
      }
      canvas.textAlign = 'center';
      canvas.textBaseline = 'middle';
      stroke(canvas, solid, SORTS.WALL.colour, 1.6 * px);
      for (const wall of openings) {
        canvas.setLineDash(wall.open ? [3 * px, 4 * px] : []);
        stroke(canvas, trace([wall]), SORTS[wall.kind].colour, 3 * px);
        canvas.setLineDash([]);
        badge(canvas, wall, px);
      }
      for (const { trap } of view.all('trap/')) {
        const box = new Path2D();
        box.rect(trap.from.x, trap.from.y, trap.to.x - trap.from.x, trap.to.y - trap.from.y);
        canvas.setLineDash(trap.sprung ? [3 * px, 4 * px] : []);
        stroke(canvas, box, TRAP_COLOUR, 1.6 * px);
        canvas.setLineDash([]);
        if (!trap.sprung) label(canvas, board, 'Trap', middle(trap), TRAP_COLOUR);
      }
    },
  };
}
