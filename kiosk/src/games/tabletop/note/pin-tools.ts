import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Tool } from '../board/parts';
import { sketch } from '../desk/sketch';
import type { Desk } from '../desk/desk.svelte';
import { reader } from './reader.svelte';

const REACH_PX = 22;

/** The next tap puts a pin down, and opens its note. */
export function newPin(_: Board, desk: Desk): Tool {
  return {
    async tap({ at }) {
      desk.pick('select');
      const name = `Pin ${desk.table.view.byId('pin/').size + 1}`;
      const { result } = await desk.send({ action: 'add-pin', name, at, style: 'PIN' });
      if (result) reader.open('PIN', result);
    },
  };
}

/** A tap on a pin opens its note, and a drag moves it. */
export function handlingPins(board: Board, desk: Desk): Tool {
  let line: Point[] | undefined;

  function show(next?: Point[]): void {
    line = next;
    board.repaint();
  }

  return {
    press({ at }) {
      const reach = REACH_PX / board.camera.shot.scale;
      const [hit] = (board.seesAll ? desk.table.view.all('pin/') : [])
        .filter(({ pin }) => distance(pin.at, at) < reach)
        .sort((a, b) => distance(a.pin.at, at) - distance(b.pin.at, at));
      return (
        hit && {
          yields: true,
          move: (to) => show([hit.pin.at, to]),
          cancel: () => show(),
          release(to, moved) {
            show();
            if (moved) void desk.send({ action: 'edit-pin', pin: hit.id, at: to });
            else reader.open('PIN', hit.id);
          },
        }
      );
    },
    paint: (canvas) => line && sketch(canvas, board, '#f0cf85', [line]),
  };
}
