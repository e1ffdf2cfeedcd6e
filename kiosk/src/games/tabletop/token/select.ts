import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { between, holds } from '../board/camera';
import { carry } from '../move/drag';
import type { Gesture, Press, Tool } from '../board/parts';
import { HOLD_MS } from '../board/pointers';
import type { Desk } from '../desk/desk.svelte';
import { tapBadge } from '../wall/outlines';
import { batches } from '../desk/batches';
import { Box } from '../desk/sketch';
import { placing } from './placing.svelte';

/** As many as fit in one message. */
const MOVES_A_COMMAND = 800;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function selecting(board: Board, desk: Desk, always: boolean): Tool {
  const { source } = board;
  const box = new Box(board);
  const isShown = (id: string): boolean => board.seesAll || !!source.secret(id)?.exposed;
  const isLoose = (id: string): boolean => !source.token(id)?.locked || source.token(id)?.look.kind === 'PLAYER';

  function openMenu(id: string): void {
    if (!desk.selection.includes(id)) desk.selection = [id];
    placing.menu = id;
  }

  /** A finger that rests on a token opens its menu, and moves nothing. */
  function orMenu(id: string, gesture: Gesture): Gesture {
    const timer = setTimeout(() => openMenu(id), HOLD_MS);
    const unlessHeld = (act: () => void): void => {
      clearTimeout(timer);
      if (placing.menu !== id) act();
    };
    return {
      move: (at) => unlessHeld(() => gesture.move?.(at)),
      release: (at, moved) => unlessHeld(() => gesture.release?.(at, moved)),
      cancel: () => unlessHeld(() => gesture.cancel?.()),
    };
  }

  function grab(id: string, { at, shift }: Press): Gesture {
    const before = desk.selection;
    if (shift) {
      desk.selection = before.includes(id) ? before.filter((other) => other !== id) : [...before, id];
      return {};
    }
    if (!before.includes(id)) desk.selection = [id];
    if (!isLoose(id)) return {};
    const ids = [id, ...desk.selection.filter((other) => other !== id && isLoose(other))];
    const drag = carry(board, ids, at, (moves) =>
      batches(moves, MOVES_A_COMMAND).map((some) => ({ action: 'move-tokens', scene: board.scene.scene, moves: some })),
    );
    return { ...drag, release: (to, moved) => (moved ? drag.release?.(to, moved) : (desk.selection = [id])) };
  }

  function lasso(from: Point): Gesture {
    return box.drag(
      from,
      (to) =>
        (desk.selection = source
          .ids('token/')
          .filter((id) => isShown(id) && holds(between(from, to), source.place(id) ?? from))),
      () => (desk.selection = []),
    );
  }

  return {
    press(press) {
      const id = board.tokenAt(press.at, isShown, press.touch);
      if (id) return press.touch ? orMenu(id, grab(id, press)) : grab(id, press);
      return always || press.shift ? lasso(press.at) : undefined;
    },
    menu({ at }) {
      const id = board.tokenAt(at, isShown, false);
      if (id) openMenu(id);
    },
    tap(press) {
      if (!tapBadge(board, desk, press)) desk.selection = [];
    },
    key(key) {
      const step = ARROWS[key];
      const tokens = desk.selection.filter(isLoose);
      if (!step || !tokens.length) return false;
      void desk.send({ action: 'nudge-tokens', tokens, cols: step.x, rows: step.y });
      return true;
    },
    paint: (canvas) => box.paint(canvas, '#7fd6ff'),
  };
}

export const select = (board: Board, desk: Desk): Tool => selecting(board, desk, false);
export const selectMany = (board: Board, desk: Desk): Tool => selecting(board, desk, true);

/** Takes the map's next tap, to put tokens down or to pick a target. */
export function pointing(board: Board, desk: Desk): Tool {
  return {
    async tap({ at, touch, shift }) {
      const { stamp, aiming } = placing;
      if (!shift) placing.stamp = placing.aiming = undefined;
      if (aiming) {
        const target = board.tokenAt(at, (id) => id !== aiming && !board.source.token(id)?.dead, touch);
        void desk.send({ action: 'set-target', token: aiming, target });
      } else if (stamp) {
        const { onplaced, ...token } = stamp;
        const reply = await desk.send({ action: 'add-tokens', at, ...token });
        onplaced?.(reply);
        if (reply.result) desk.selection = reply.result.split(',');
      }
    },
  };
}
