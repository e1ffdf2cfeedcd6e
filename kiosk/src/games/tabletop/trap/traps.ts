import type { TrapSprung } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';

/** Plays a trap as it is sprung, and draws the mark that it leaves. */
export function traps(board: Board): Layer {
  const { source } = board;
  const scars = source.table.view.byId('scar/');

  async function play(cue: TrapSprung): Promise<void> {
    if (cue.news) source.table.say(cue.news);
    if (cue.scene === board.scene.scene) (await import('./spring')).spring(board, cue);
  }

  return {
    destroy: source.table.onCue('trap', play),
    changed(keys) {
      if (source.idsIn(keys, 'scar/').length) board.repaint();
    },
    paint(canvas) {
      for (const [key, { kind, from, to }] of scars) {
        if (!key.startsWith(source.side) || kind === 'FLASH') continue;
        canvas.save();
        canvas.transform(to.x - from.x, 0, 0, to.y - from.y, from.x, from.y);
        const shade = canvas.createRadialGradient(0.5, 0.5, 0.15, 0.5, 0.5, kind === 'PIT' ? 0.75 : 0.5);
        shade.addColorStop(0, kind === 'PIT' ? '#000' : '#140800d0');
        shade.addColorStop(1, kind === 'PIT' ? '#2b2118' : '#40160000');
        canvas.fillStyle = shade;
        canvas.fillRect(0.04, 0.04, 0.92, 0.92);
        canvas.restore();
      }
    },
  };
}
