import type { Board } from '../board/board';
import { distance } from '../board/camera';
import { playerDrag } from '../move/drag';
import type { Press, Tool } from '../board/parts';
import { pinging } from '../mark/pointing';

const DOUBLE_TAP_MS = 400;
let last = { enemy: '', time: 0 };

/** Tapping an enemy targets it, and tapping it again clears that. A double tap is one tap. */
function targeting(board: Board): Tool {
  return {
    tap(press) {
      const token = board.marks.own;
      const enemy = enemyAt(board, press);
      if (!token || !enemy || !board.source.token(token)) return;
      const again = last.enemy === enemy && press.time - last.time < DOUBLE_TAP_MS;
      last = { enemy, time: press.time };
      if (again) return;
      const target = board.marks.targets?.includes(enemy) ? null : enemy;
      void board.source.table.send({ action: 'set-target', scene: board.scene.scene, token, target });
    },
  };
}

function enemyAt(board: Board, { at, touch }: Press): string | undefined {
  return board.tokenAt(
    at,
    (id) => board.source.token(id)?.look.kind === 'ENEMY' && !board.source.token(id)?.dead,
    touch,
  );
}

/** The token's reach is a finger wide, so it gives way to an enemy that is nearer the finger. */
function ownToken(board: Board): Tool {
  const drag = playerDrag(
    board,
    (id) => id === board.marks.own || (!!board.marks.own && board.source.token(id)?.keeper === board.marks.own),
  );
  return {
    ...drag,
    press(press) {
      const enemy = board.source.place(enemyAt(board, press));
      const own = board.source.place(board.marks.own);
      return enemy && own && distance(enemy, press.at) < distance(own, press.at) ? undefined : drag.press?.(press);
    },
  };
}

export const PHONE_TOOLS: ((board: Board) => Tool)[] = [ownToken, targeting, pinging];
