import type { TokenView } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { Piece } from './piece';
import './tokens.css';

/** Keeps a piece for each token, and touches only those that changed. */
export function tokens(board: Board): Layer {
  const { source } = board;
  const pieces = new Map<string, Piece>();
  const restyle = new Set(source.ids('token/'));
  const shift = new Set<string>();
  /** Those that would have appeared before the ground that they stand on. */
  const early = new Set<string>();
  let wasHeld: string[] = [];
  let active: string | null | undefined;
  let cell = board.cell;
  let marks = board.marks;

  function everything(): void {
    for (const id of source.ids('token/')) restyle.add(id);
  }

  function isFigure({ look }: TokenView): boolean {
    const { characters, monsters } = board.marks.miniatures ?? {};
    return !!(look.kind === 'PLAYER' ? characters : monsters && look.kind !== 'ITEM');
  }

  function update(id: string): void {
    const token = source.token(id);
    if (!token || isFigure(token) || (board.marks.asPlayers && !source.secret(id)?.exposed)) {
      pieces.get(id)?.remove();
      pieces.delete(id);
      return;
    }
    if (board.awaitsGround && !pieces.has(id)) return void early.add(id);
    const piece = pieces.get(id) ?? new Piece(board, id);
    pieces.set(id, piece);
    piece.dress(token, id === active);
    shift.add(id);
  }

  return {
    destroy: source.table.onCue('glide', ({ scene, token, path }) => {
      if (scene === board.scene.scene) pieces.get(token)?.glide(path);
    }),
    changed(keys) {
      for (const id of source.idsIn(keys, 'token/')) restyle.add(id);
      for (const id of [...source.idsIn(keys, 'place/'), ...source.idsIn(keys, 'drag/')]) shift.add(id);
      for (const key of keys) if (key.startsWith('secret/')) restyle.add(key.slice('secret/'.length));
      if (cell !== board.cell) everything();
      cell = board.cell;
    },
    marksChanged() {
      if (marks.asPlayers !== board.marks.asPlayers || marks.miniatures !== board.marks.miniatures) everything();
      for (const { own = '', selected = [], targets = [] } of [marks, board.marks]) {
        for (const id of [own, ...selected, ...targets]) restyle.add(id);
      }
      marks = board.marks;
    },
    frame() {
      const now = source.table.view.get('combat/', source.side)?.turn.active;
      if (now !== active) restyle.add(active ?? '').add(now ?? '');
      active = now;
      for (const id of early) restyle.add(id);
      early.clear();
      restyle.forEach(update);
      const held = [...board.held.keys()];
      for (const id of new Set([...shift, ...wasHeld, ...held])) pieces.get(id)?.position();
      wasHeld = held;
      restyle.clear();
      shift.clear();
    },
  };
}
