import type { Point, TemplateView } from '../../../protocol/tabletop';
import { UNIT, type Board } from '../board/board';
import type { Layer } from '../board/parts';
import { lengthText } from '../common/lengths';
import { paintElement } from './elements';
import './marks.css';
import { marksOn, paintArea } from '../common/shapes';
import { element, inWorld } from '../board/elements';

/** Templates that end close together share one label, with a line each. */
function stackedLabels(shown: TemplateView[], { cell, source }: Board): { at: Point; lines: string[] }[] {
  const labels: { at: Point; lines: string[] }[] = [];
  for (const { feet, shape, to } of shown) {
    const line = `${lengthText(source.table, feet)} ${shape.toLowerCase().replace('_', ' ')}`;
    const near = labels.find(({ at }) => Math.abs(at.x - to.x) < 1.5 * cell && Math.abs(at.y - to.y) < cell / 2);
    if (near) near.lines.push(line);
    else labels.push({ at: to, lines: [line] });
  }
  return labels;
}

/** Areas of effect, each with its size, and a ring round every token that the daemon says they catch. */
export function templates(board: Board): Layer {
  const { source } = board;
  const labels = element('');
  board.world.append(labels);
  let shown: TemplateView[] = [];
  let stale = true;

  function put(mark: HTMLElement, at: Point): HTMLElement {
    mark.style.translate = inWorld(board, at);
    return labels.appendChild(mark);
  }

  function redraw(): void {
    const isShown = (mark: { exposed: boolean }): boolean => mark.exposed || board.seesAll;
    const before = shown;
    shown = marksOn(board, source.table.view.byId('template/'))
      .map(([, template]) => template)
      .filter(isShown);
    if (shown.length !== before.length || shown.some((template, i) => template !== before[i])) board.repaint();
    labels.replaceChildren();
    for (const { at, lines } of stackedLabels(shown, board)) put(element('tag', lines.join('\n')), at);
    for (const [id, caught] of marksOn(board, source.table.view.byId('caught/'))) {
      const [token, at] = [source.token(id), source.place(id)];
      if (!token || !at || !isShown(caught)) continue;
      const ring = put(element('caught'), at);
      ring.setAttribute('role', 'img');
      ring.setAttribute('aria-label', `Caught: ${token.label}`);
      ring.style.setProperty('--side', `${token.span * UNIT}px`);
    }
  }

  return {
    changed(keys) {
      stale ||= keys.some(
        (key) =>
          key.startsWith('template/') || (shown.length && /^(caught|place|token|board)\/|^house-rules/.test(key)),
      );
    },
    marksChanged: () => (stale = true),
    frame() {
      if (stale) redraw();
      stale = false;
    },
    paint(canvas) {
      for (const template of shown) {
        if (template.element) paintElement(canvas, board, template, template.element);
        else paintArea(canvas, board, template, template.colour);
      }
    },
  };
}
