import type { StairsEnd } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Tool } from '../board/parts';
import { paintSteps } from './stairs';
import type { Desk } from '../desk/desk.svelte';
import { WAY_COLOUR, waysOn } from './ways';

/** It outlasts a board, since the second end may be on another scene. */
export const laying = $state<{ what: 'stairs' | 'entrance'; first?: StairsEnd; picked?: string }>({ what: 'stairs' });

/** A tap sets the entrance, picks stairs, or lays one of their ends. */
export function stairsTool(board: Board, desk: Desk): Tool {
  return {
    tap({ at }) {
      const { scene } = board.scene;
      const { first } = laying;
      if (laying.what === 'entrance') return void desk.send({ action: 'set-entrance', at });
      if (first) {
        laying.first = undefined;
        void desk.table.send({ action: 'add-stairs', ...$state.snapshot(first), destination: scene, to: at });
      } else {
        laying.picked = waysOn(desk.source).find(({ here }) => distance(here.at, at) < board.cell * 0.6)?.id;
        if (!laying.picked) laying.first = { scene, at };
      }
      board.repaint();
    },
    paint(canvas) {
      if (laying.first?.scene === board.scene.scene) paintSteps(canvas, board, laying.first.at, WAY_COLOUR);
    },
  };
}
