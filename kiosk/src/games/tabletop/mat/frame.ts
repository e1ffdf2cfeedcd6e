import type { Point } from '../../../protocol/tabletop';
import { UNIT, type Board } from '../board/board';
import { distance, type Shot, type Size } from '../board/camera';
import type { Layer, Tool } from '../board/parts';
import { nearest } from '../common/snap';
import './frame.css';
import { pictureSize } from '../../../ui/surface/geometry';
import { matShot } from './shot';
import { element, inWorld } from '../board/elements';

const CONCERNS = /^(mat$|projector$|anchor\/|board\/|fog\/desk|combat\/live|place\/live)/;

export const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

/** What the projector shows of the DM's scene, or would if that were live. */
function projected(board: Board): (Shot & Size) | undefined {
  const { view } = board.source.table;
  const [mat, extent] = [view.get('mat')?.mat, view.get('projector')?.extent];
  return mat && extent && { ...matShot(board, mat, extent), ...pictureSize(extent, mat.calibration) };
}

export function projectorFrame(board: Board): Layer {
  const frame = element('projector-frame');
  frame.setAttribute('role', 'img');
  frame.setAttribute('aria-label', 'The projector’s frame');
  board.world.append(frame);

  function place(): void {
    const shot = projected(board);
    frame.hidden = !shot;
    if (!shot) return;
    frame.style.translate = inWorld(board, shot);
    for (const side of ['width', 'height'] as const)
      frame.style[side] = `${(shot[side] / shot.scale / board.cell) * UNIT}px`;
  }

  place();
  return { changed: (keys) => keys.some((key) => CONCERNS.test(key)) && place() };
}

/** Where locking the projector would centre it: a scene that is locked already stays put. */
function centre(board: Board): Point | undefined {
  return projected(board) ?? board.source.table.view.get('anchor/', 'desk');
}

/** Moving the projector locks it, since nothing else would stay where it was put. */
function lockAt(board: Board, { x, y }: Point): void {
  const { table } = board.source;
  void table.send({ action: 'pan-mat', scene: board.scene.scene, to: { x, y } });
  if (table.view.get('mat')?.mat.mode !== 'LOCKED') void table.send({ action: 'set-mat-mode', mode: 'LOCKED' });
}

export function nudge(board: Board, step: Point): void {
  const from = centre(board);
  if (from) lockAt(board, { x: from.x + step.x * board.cell, y: from.y + step.y * board.cell });
}

export function steering(board: Board): Tool {
  return {
    press({ at: grip }) {
      const from = centre(board);
      if (!from) return;
      let last: Point = from;
      return {
        yields: true,
        move(at) {
          const to = nearest(board.scene.grid, { x: from.x + at.x - grip.x, y: from.y + at.y - grip.y }, 1);
          if (distance(to, last) > board.cell / 2) lockAt(board, (last = to));
        },
      };
    },
    key(key) {
      const step = STEPS[key];
      if (step) nudge(board, step);
      return !!step;
    },
  };
}
