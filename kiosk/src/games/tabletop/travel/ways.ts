import type { StairsEnd } from '../../../protocol/tabletop';
import type { Source } from '../board/source';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { paintSteps } from './stairs';
import { label } from '../wall/outlines';

export const WAY_COLOUR = '#8fe3b0';

interface Way {
  id: string;
  here: StairsEnd;
  there: StairsEnd;
  /** The other scene's name, or for stairs within this one a number that both ends share. */
  name: string;
}

/** Each end of stairs on the DM's scene. */
export function waysOn({ table, board }: Source): Way[] {
  let within = 0;
  return table.view.all('stairs/').flatMap(({ id, stairs: { one, other } }) => {
    const ends = [
      { here: one, there: other },
      { here: other, there: one },
    ].filter(({ here }) => here.scene === board?.scene);
    if (ends.length === 2) within++;
    return ends.map(({ here, there }) => ({
      id,
      here,
      there,
      name: ends.length === 2 ? `Stairs ${within}` : `To ${table.view.get('scene/', there.scene)?.setting.name}`,
    }));
  });
}

/** What only the DM sees: the entrance, and all stairs with where they lead. */
export function ways(board: Board): Layer {
  return {
    changed(keys) {
      if (keys.some((key) => /^(stairs\/|scene\/|entrance)/.test(key))) board.repaint();
    },
    paint(canvas) {
      if (!board.seesAll) return;
      for (const { here, name } of waysOn(board.source)) {
        paintSteps(canvas, board, here.at);
        label(canvas, board, name, { x: here.at.x, y: here.at.y + board.cell * 0.7 }, WAY_COLOUR);
      }
      const at = board.source.table.view.get('entrance')?.at;
      if (!at) return;
      canvas.beginPath();
      canvas.arc(at.x, at.y, board.cell * 0.45, 0, 2 * Math.PI);
      canvas.strokeStyle = WAY_COLOUR;
      canvas.lineWidth = 2 / board.camera.shot.scale;
      canvas.stroke();
      label(canvas, board, 'Entrance', { x: at.x, y: at.y + board.cell * 0.7 }, WAY_COLOUR);
    },
  };
}
