import type { TrapSprung } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import './spring.css';
import { element, inWorld } from '../board/elements';

const LENGTH_MS = 1800;
const NAMES = { PIT: 'A pit opens', FIRE: 'Fire erupts', FLASH: 'A blinding flash' };

/** A wash over the whole map, and a burst at the trap for those who can see the place. */
export function spring(board: Board, { kind, at }: TrapSprung): void {
  const wash = board.host.appendChild(element(`trap-wash ${kind.toLowerCase()}`));
  wash.setAttribute('role', 'img');
  wash.setAttribute('aria-label', NAMES[kind]);
  const burst = element(`trap-burst ${kind.toLowerCase()}`);
  burst.append(element(''), element(''), element(''));
  if (at) board.world.appendChild(burst).style.translate = inWorld(board, at);
  setTimeout(() => [wash, burst].forEach((part) => part.remove()), LENGTH_MS);
}
