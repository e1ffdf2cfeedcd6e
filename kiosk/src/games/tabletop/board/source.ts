import type { Table } from '../../../link/table.svelte';
import type { BoardView, DragView, Point, SecretView, TokenView } from '../../../protocol/tabletop';

export type Side = 'live' | 'desk';

/** One board's entries in the view: what players are shown, or the DM's desk. */
export class Source {
  constructor(
    readonly table: Table,
    readonly side: Side,
  ) {}

  get board(): BoardView | undefined {
    return this.table.view.get('board/', this.side);
  }

  /** The ids in a group, such as `token/`, that belong to this side. */
  ids(group: 'token/' | 'fog/' | 'lifted/' | 'flame/'): string[] {
    return this.idsIn([...this.table.view.byId(group).keys()], '');
  }

  /** The ids that these changed keys name in a group. */
  idsIn(keys: string[], group: string): string[] {
    const prefix = `${group}${this.side}/`;
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  token(id: string | null | undefined): TokenView | undefined {
    return this.table.view.get('token/', `${this.side}/${id}`);
  }

  place(id: string | undefined): Point | undefined {
    return this.table.view.get('place/', `${this.side}/${id}`);
  }

  drag(id: string): DragView | undefined {
    return this.table.view.get('drag/', `${this.side}/${id}`);
  }

  secret(id: string | undefined): SecretView | undefined {
    return this.table.view.get('secret/', id);
  }
}
