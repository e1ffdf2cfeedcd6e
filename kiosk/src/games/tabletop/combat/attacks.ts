import type { Attack } from '../../../protocol/tabletop';
import { UNIT, type Board } from '../board/board';
import { distance } from '../board/camera';
import type { Layer } from '../board/parts';
import './attacks.css';
import { element, inWorld } from '../board/elements';

const LENGTH_MS = 1400;

/** Blade, arrow and spell. The element stands on the target, turned so that the attacker is to its left. */
export function attacks(board: Board): Layer {
  function play({ scene, weapon, from, to, target }: Attack): void {
    if (scene !== board.scene.scene) return;
    const start = from ?? { x: to.x - 3 * board.cell, y: to.y };
    const blow = element(`attack ${weapon.toLowerCase()}`);
    blow.setAttribute('role', 'img');
    blow.setAttribute('aria-label', `Attack on ${board.source.token(target)?.label} by ${weapon.toLowerCase()}`);
    blow.style.translate = inWorld(board, to);
    blow.style.rotate = `${Math.atan2(to.y - start.y, to.x - start.x)}rad`;
    blow.style.setProperty('--range', `${(-distance(start, to) / board.cell) * UNIT}px`);
    blow.append(element('burst'), element('missile'), element('missile second'));
    board.world.append(blow);
    setTimeout(() => blow.remove(), LENGTH_MS);
  }

  return { destroy: board.source.table.onCue('attack', play) };
}
