import type { Extent, Mat, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Shot } from '../board/camera';
import { whatIsRevealed } from '../board/framing';
import type { Source } from '../board/source';
import { nearest } from '../common/snap';
import { pictureSize, pixelsPerInch } from '../../../ui/surface/geometry';

/** What a projector at true scale is centred on. It follows only a token that players see. */
export function focus({ table, side, board }: Source, mat: Mat): Point | undefined {
  const { view } = table;
  if (mat.mode === 'LOCKED') return view.get('anchor/', side);
  if (mat.mode === 'FIT' || !board || board.scene !== view.get('board/', 'live')?.scene) return;
  const active = view.get('place/', `live/${view.get('combat/', 'live')?.turn.active}`);
  return active && nearest(board.grid, active, 1);
}

/** The projector and the frame on the DM's map both go by this. */
export function matShot(board: Board, mat: Mat, extent: Extent): Shot {
  const centre = focus(board.source, mat);
  return centre
    ? { ...centre, scale: pixelsPerInch(extent, mat.calibration) / board.cell }
    : whatIsRevealed(board, pictureSize(extent, mat.calibration));
}
