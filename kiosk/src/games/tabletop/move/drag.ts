import type { Command } from '../../../link/messages';
import type { Move, Point } from '../../../protocol/tabletop';
import { tapDoor } from '../wall/doors';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import { asOneEdit } from '../board/edits';
import type { Gesture, Tool } from '../board/parts';
import { thin } from './thin';

const MAX_WAYPOINTS = 60;
/** Other screens follow this many tokens of a group's drag; the rest jump when it lands. */
const MAX_PREVIEWED = 12;

/** Carries tokens under a pointer, telling the daemon as it goes, and sends the commands that land them. */
export function carry(
  board: Board,
  ids: string[],
  grip: Point,
  land: (moves: Move[]) => Command[],
  allowed = (): boolean => true,
): Gesture {
  const { table } = board.source;
  const scene = board.scene.scene;
  const channel = `drag/${ids[0]}`;
  const starts = ids.map((token) => ({ token, from: board.held.get(token) ?? board.source.place(token) ?? grip }));
  let trail: Point[] = [];
  let ended = false;

  function moves(at: Point): Move[] {
    // A group goes straight there, which keeps its message small.
    const path = ids.length === 1 ? [...trail, at] : [at];
    return starts.map(({ token, from }) => ({
      token,
      path: path.map(({ x, y }) => ({
        x: Math.round((from.x + x - grip.x) * 10) / 10,
        y: Math.round((from.y + y - grip.y) * 10) / 10,
      })),
    }));
  }

  /** Forgets the waypoints from a wall onwards, so that a hand that clipped a doorpost can lead the token round it. */
  function backUpTo(stop: Point): void {
    const from = starts[0]?.from ?? grip;
    const held = { x: stop.x + grip.x - from.x, y: stop.y + grip.y - from.y };
    const leg = trail.findIndex((end, i) => {
      const start = trail[i - 1] ?? grip;
      return distance(start, held) + distance(held, end) - distance(start, end) < 0.5;
    });
    if (leg >= 0) trail = trail.slice(0, leg);
  }

  function letGo(): void {
    for (const id of ids) board.held.delete(id);
    board.wake();
  }

  function cancel(): void {
    ended = true;
    table.previews.cancel(channel);
    table.tell({ action: 'cancel-drag', tokens: ids });
    letGo();
  }

  return {
    cancel,
    move(at) {
      if (!allowed() && !ended) cancel();
      if (ended) return;
      const stop = board.source.drag(ids[0] ?? '');
      if (stop?.halt === 'WALL') backUpTo(stop);
      const now = moves(at);
      for (const { token, path } of now) board.held.set(token, path.at(-1) ?? at);
      if (stop?.halt !== 'WALL' && distance(at, trail.at(-1) ?? grip) >= board.cell / 2) trail.push(at);
      trail = thin(trail, MAX_WAYPOINTS, board.cell / 50);
      table.previews.offer(channel, { action: 'drag-tokens', scene, moves: now.slice(0, MAX_PREVIEWED) });
      board.wake();
    },
    async release(at, moved) {
      if (!moved || ended) return;
      if (!allowed()) return cancel();
      table.previews.cancel(channel);
      const inHand = board.held.get(ids[0] ?? '');
      // The patch comes before the reply, which waits for the disk.
      const stop = table.view.onChange((keys) => board.source.idsIn(keys, 'place/').includes(ids[0] ?? '') && settle());
      const settle = (): void => {
        stop();
        if (board.held.get(ids[0] ?? '') === inHand) letGo();
      };
      const commands = land(moves(at));
      const replies = await asOneEdit(
        table,
        () => Promise.all(commands.map((command) => table.send(command))),
        commands.length > 1,
      );
      if (replies.some((reply) => !reply.ok)) table.tell({ action: 'cancel-drag', tokens: ids });
      settle();
    },
  };
}

/** For a phone or the panel. A press on a wanted token never pans or zooms, even when that token is locked. */
export function playerDrag(board: Board, wanted: (id: string) => boolean, frozen = (): boolean => false): Tool {
  return {
    tap: (press) => tapDoor(board, press),
    press(press) {
      const { at, touch } = press;
      const id = board.tokenAt(at, wanted, touch);
      const allowed = (): boolean => !frozen() && !!board.source.token(id)?.movable;
      if (!id) return frozen() ? {} : undefined;
      if (!allowed()) return {};
      const drag = carry(
        board,
        [id],
        at,
        (moves) => moves.map((move) => ({ action: 'move-player-token', scene: board.scene.scene, ...move })),
        allowed,
      );
      // A token's reach covers the door beside it.
      return { ...drag, release: (to, moved) => (moved ? drag.release?.(to, moved) : tapDoor(board, press)) };
    },
  };
}
