import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { element, inWorld } from '../board/elements';

/** Damage and healing float up from a token, on the screens that are sent its hit points: the DM's and its player's. */
export function hpChanges(board: Board): Layer {
  const { source } = board;
  const own = (): string | undefined => source.table.view.get('own-hero')?.id;
  const hpOf = (id: string): number | undefined =>
    (source.secret(id) ?? (id === own() ? source.table.view.get('own-hero') : undefined))?.stats.hp;
  const known = new Map(source.ids('token/').map((id) => [id, hpOf(id)]));

  function check(id: string): void {
    const [before, now, at] = [known.get(id), hpOf(id), source.place(id)];
    known.set(id, now);
    if (before === undefined || now === undefined || now === before || !at || board.marks.asPlayers) return;
    const number = element(
      now > before ? 'hp-change healed' : 'hp-change',
      `${now > before ? '+' : '−'}${Math.abs(now - before)}`,
    );
    number.ariaHidden = 'true';
    number.style.translate = inWorld(board, at);
    number.onanimationend = () => number.remove();
    board.world.append(number);
  }

  return {
    changed(keys) {
      for (const key of keys) {
        if (key.startsWith('secret/')) check(key.slice('secret/'.length));
        else if (key === 'own-hero') check(own() ?? '');
      }
    },
  };
}
