import type { Point, Preset } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Layer, Tool } from '../board/parts';
import type { Desk } from '../desk/desk.svelte';

export const PRESETS: Record<Preset, string> = {
  CANDLE: 'Candle',
  TORCH: 'Torch',
  LANTERN: 'Lantern',
  CAMPFIRE: 'Campfire',
  MAGIC: 'Magic',
};

export const lighting = $state<{ preset: Preset; picked?: string }>({ preset: 'TORCH' });

/** A tap puts a light down or picks one, and a drag moves one. */
export function lightTool(board: Board, desk: Desk): Tool {
  const { view } = desk.table;
  let held: Point | undefined;
  return {
    press({ at, touch }) {
      const reach = (touch ? 22 : 14) / board.camera.shot.scale;
      const light = view.all('light/').find((each) => distance(each.light.at, at) < reach)?.id;
      if (!light) return undefined;
      lighting.picked = light;
      const show = (to?: Point): void => {
        held = to;
        board.repaint();
      };
      show();
      return {
        move: show,
        cancel: show,
        release(to, moved) {
          show();
          if (moved) void desk.send({ action: 'edit-light', light, at: to });
        },
      };
    },
    async tap({ at }) {
      lighting.picked = (await desk.send({ action: 'add-light', at, preset: lighting.preset })).result ?? undefined;
      board.repaint();
    },
    paint(canvas) {
      const light = view.get('light/', lighting.picked)?.light;
      if (!light) return;
      const { x, y } = held ?? light.at;
      const px = 1 / board.camera.shot.scale;
      canvas.strokeStyle = light.glow.colour;
      canvas.lineWidth = 1.5 * px;
      for (const feet of [light.glow.bright, light.glow.dim]) {
        canvas.beginPath();
        canvas.arc(x, y, (feet / board.scene.grid.feet) * board.cell, 0, 2 * Math.PI);
        canvas.stroke();
        canvas.setLineDash([6 * px, 5 * px]);
      }
    },
  };
}

/** A small sun on each standing light, for the DM. It is hollow when the light is out. */
export function lightMarks(board: Board): Layer {
  return {
    changed(keys) {
      if (keys.some((key) => key.startsWith('light/'))) board.repaint();
    },
    paint(canvas) {
      const radius = Math.min(5 / board.camera.shot.scale, board.cell / 5);
      for (const { light } of board.seesAll ? board.source.table.view.all('light/') : []) {
        const sun = new Path2D();
        sun.arc(light.at.x, light.at.y, radius, 0, 2 * Math.PI);
        for (let ray = 0; ray < 8; ray++) {
          const [dx, dy] = [Math.cos((ray * Math.PI) / 4) * radius, Math.sin((ray * Math.PI) / 4) * radius];
          sun.moveTo(light.at.x + 1.5 * dx, light.at.y + 1.5 * dy);
          sun.lineTo(light.at.x + 2 * dx, light.at.y + 2 * dy);
        }
        canvas.lineWidth = radius * 0.8;
        canvas.strokeStyle = '#000b';
        canvas.stroke(sun);
        canvas.lineWidth = radius * 0.35;
        canvas.strokeStyle = canvas.fillStyle = light.glow.colour;
        canvas.stroke(sun);
        if (light.lit) canvas.fill(sun);
      }
    },
  };
}
