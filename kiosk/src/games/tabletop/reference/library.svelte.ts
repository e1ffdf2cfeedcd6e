import type { Http } from '../../../link/http';
import type { Look, Spell, StatBlock } from '../../../protocol/tabletop';

export interface ListedCreature {
  id: string;
  look: Look;
  kind: string;
  challenge: string;
  hp: number;
  ac: number;
}

/** A monster in full, with the text that edits it. */
export interface OpenedMonster {
  look: Look;
  block: StatBlock;
  text: string;
}

export interface RulePage {
  name: string;
  kind: 'Rule' | 'Condition';
  text: string;
}

export async function getJson<T>(http: Http, path: string): Promise<T> {
  return (await http.fetch(path)).json() as Promise<T>;
}

/** One list of the reference. It is fetched once for the page, and again after a failure. */
class Shelf<T> {
  all = $state.raw<T[]>([]);
  problem = $state<string>();
  private loading: Promise<void> | undefined;

  constructor(private readonly name: string) {}

  load(http: Http): Promise<void> {
    return (this.loading ??= getJson<T[]>(http, `/api/reference/${this.name}`).then(
      (all) => {
        this.all = all;
        this.problem = undefined;
      },
      (error: Error) => {
        this.problem = error.message;
        this.loading = undefined;
      },
    ));
  }
}

export const creatures = new Shelf<ListedCreature>('creatures');
export const spells = new Shelf<Spell>('spells');
export const rules = new Shelf<RulePage>('rules');
