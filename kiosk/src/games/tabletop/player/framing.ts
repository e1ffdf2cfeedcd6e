import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import { aroundOwnToken, type Framing } from '../board/framing';

/** An enemy that would need smaller squares than this is left off the screen. */
const MIN_CELL_PX = 18;
/** From the screen's edges to a token's middle, so that it is clear of them and of the phone's controls. */
const SIDE_PX = { upright: 32, onItsSide: 80 };
const BARS_PX = 200;

function nearestEnemy({ source }: Board, to: Point): Point | undefined {
  return source
    .ids('token/')
    .filter((id) => source.token(id)?.look.kind === 'ENEMY' && !source.token(id)?.dead)
    .flatMap((id) => source.place(id) ?? [])
    .sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** Round the player's token, and in a fight wide enough for an enemy too, so that there is one to tap. */
export const withEnemyInView: Framing = (board) => {
  const usual = aroundOwnToken(board);
  const own = board.source.place(board.marks.own);
  const enemy = own && board.source.table.view.get('combat/', 'live') && nearestEnemy(board, own);
  if (!own || !enemy) return usual;

  const { width, height } = board.camera;
  const side = width > height ? SIDE_PX.onItsSide : SIDE_PX.upright;
  const reach = { x: width / 2 - side, y: Math.max(height / 6, height / 2 - BARS_PX) };
  const scaleToShow = (at: Point, from: Point): number =>
    Math.min(reach.x / Math.abs(at.x - from.x), reach.y / Math.abs(at.y - from.y));
  if (scaleToShow(enemy, usual) >= usual.scale) return usual;

  const middle = { x: (own.x + enemy.x) / 2, y: (own.y + enemy.y) / 2 };
  const scale = Math.min(usual.scale, scaleToShow(enemy, middle));
  return scale * board.cell < MIN_CELL_PX ? usual : { ...middle, scale };
};
