import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { clamp, distance } from '../board/camera';
import { aroundOwnToken, type Framing } from '../board/framing';

/** In a fight, a player's own token is never smaller than a fingertip. */
const MIN_TOKEN_PX = 45;
/** From the screen's edges to a token's middle, so that it is clear of them and of the phone's controls. */
const SIDE_PX = { upright: 32, onItsSide: 80 };
const BARS_PX = { top: 110, bottom: 280 };

function nearestEnemy({ source }: Board, to: Point): Point | undefined {
  return source
    .ids('token/')
    .filter((id) => source.token(id)?.look.kind === 'ENEMY' && !source.token(id)?.dead)
    .flatMap((id) => source.place(id) ?? [])
    .sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** Round the player's token. In a fight it is large enough to touch, and the view leans towards the nearest enemy. */
export const withEnemyInView: Framing = (board) => {
  const usual = aroundOwnToken(board);
  const own = board.source.place(board.marks.own);
  if (!own || !board.source.table.view.get('combat/', 'live')) return usual;
  const enemy = nearestEnemy(board, own) ?? own;
  const { width, height } = board.camera;
  const side = width > height ? SIDE_PX.onItsSide : SIDE_PX.upright;
  const reach = { x: width / 2 - side, y: Math.max(height / 6, (height - BARS_PX.top - BARS_PX.bottom) / 2) };
  // The controls at the bottom are the taller, so the clear part's middle is above the screen's.
  const lift = { x: 0, y: Math.min(height / 10, (BARS_PX.bottom - BARS_PX.top) / 2) };
  const least = MIN_TOKEN_PX / board.cell / (board.source.token(board.marks.own)?.span ?? 1);
  const both = Math.min((2 * reach.x) / Math.abs(enemy.x - own.x), (2 * reach.y) / Math.abs(enemy.y - own.y));
  const scale = Math.max(least, Math.min(usual.scale, both));
  const along = (axis: 'x' | 'y'): number =>
    [enemy, own].reduce(
      (at, token) =>
        clamp(at, token[axis] + (lift[axis] - reach[axis]) / scale, token[axis] + (lift[axis] + reach[axis]) / scale),
      usual[axis],
    );
  return { x: along('x'), y: along('y'), scale };
};
