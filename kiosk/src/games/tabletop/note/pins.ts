import type { SignView } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { marksOn } from '../common/shapes';
import './pins.css';
import { element, inWorld } from '../board/elements';

/** The pins and labels that players are shown, and on the DM's map the rest too. */
export function pins(board: Board): Layer {
  const { view } = board.source.table;
  const all = element('');
  board.world.append(all);
  let stale = true;

  function draw({ name, at, style }: SignView, shown: boolean): HTMLElement {
    const pin = element(`sign ${style.toLowerCase()}${shown ? '' : ' private'}`);
    pin.setAttribute('role', 'note');
    pin.setAttribute('aria-label', shown ? name : `${name}, hidden`);
    pin.style.translate = inWorld(board, at);
    pin.append(element('words', name));
    return pin;
  }

  return {
    changed(keys) {
      stale ||= keys.some((key) => /^(pin|sign|board)\//.test(key));
    },
    marksChanged: () => (stale = true),
    frame() {
      if (!stale) return;
      stale = false;
      const signs = new Map(marksOn(board, view.byId('sign/')));
      const drawn = board.seesAll
        ? view.all('pin/').map(({ id, pin }) => draw(pin, signs.has(id)))
        : [...signs.values()].map((sign) => draw(sign, true));
      all.replaceChildren(...drawn);
    },
  };
}
