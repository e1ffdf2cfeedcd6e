import type { MapPing, Point, Ruler } from '../../../protocol/tabletop';
import { UNIT, type Board } from '../board/board';
import { distance } from '../board/camera';
import type { Layer, Tool } from '../board/parts';
import { lengthText } from '../common/lengths';
import './marks.css';
import { element, inWorld } from '../board/elements';

/** A ruler that is held still is sent again well within this. */
export const RULER_MS = 3000;
const PING_MS = 2400;

/** Everyone's rulers and pings, each of which goes by itself. */
export function rulersAndPings(board: Board): Layer {
  const { table } = board.source;
  const rulers = new Map<number, HTMLElement>();

  function show(mark: HTMLElement, label: string, at: Point, colour: string, lengthMs: number): void {
    mark.setAttribute('role', 'img');
    mark.setAttribute('aria-label', label);
    mark.style.translate = inWorld(board, at);
    mark.style.color = colour;
    board.world.append(mark);
    setTimeout(() => mark.remove(), lengthMs);
  }

  function measure({ scene, hand, from, to, feet, colour }: Ruler): void {
    if (scene !== board.scene.scene) return;
    const [ruler, tape] = [element('ruler'), element('tape')];
    tape.style.width = `${(distance(from, to) / board.cell) * UNIT}px`;
    tape.style.rotate = `${Math.atan2(from.y - to.y, from.x - to.x)}rad`;
    ruler.append(tape, element('tag', lengthText(table, feet)));
    rulers.get(hand)?.remove();
    rulers.set(hand, ruler);
    show(ruler, `Ruler: ${lengthText(table, feet)}`, to, colour, RULER_MS);
  }

  function ping({ scene, at, colour }: MapPing): void {
    if (scene === board.scene.scene) show(element('ping'), 'Ping', at, colour, PING_MS);
  }

  const stops = [table.onCue('ruler', measure), table.onCue('map-ping', ping)];
  return { destroy: () => stops.forEach((stop) => stop()) };
}

export function pinging(board: Board): Tool {
  return { hold: ({ at }) => board.source.table.tell({ action: 'ping-map', scene: board.scene.scene, at }) };
}
