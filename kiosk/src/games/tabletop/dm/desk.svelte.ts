import { getContext } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import type { Command, Reply } from '../../../link/messages';
import type { Table } from '../../../link/table.svelte';
import type { Kind, Look, SceneCardView, StatBlock, Stats } from '../../../protocol/tabletop';
import { Using } from '../actions/using.svelte';
import type { Page } from '../sheet/CharacterSheet.svelte';
import type { Board } from '../board/board';
import type { FogMap } from '../board/fog-map';
import { Source } from '../board/source';
import { asOneEdit } from '../board/edits';
import { uploads } from './uploads.svelte';

type OnScene<C = Command> = C extends { scene: string } ? Omit<C, 'scene'> : never;

const TAKEN_BACK = { undo: 'Undone', redo: 'Redone', 'take-back': 'Taken back' };

/** What the next click on the map puts down. */
interface Stamp {
  look: Look;
  stats: Stats;
  count: number;
  hidden: boolean;
  block?: StatBlock;
  rolledHp?: boolean;
  onplaced?: (reply: Reply) => void;
}

/** What the DM has in hand on this page. The daemon knows none of it. */
export class Desk {
  readonly source: Source;
  board = $state.raw<Board>();
  readonly using: Using;
  /** The drawer's open tab. */
  tab = $state('Scenes');
  /** Who a save or check is being asked of. */
  asking = $state.raw<{ tokens: string[]; template?: string }>();
  sheet = $state.raw<{ hero: string; page: Page }>();
  /** What the builder is open on: a built scene, a One Page Dungeon file, or neither for a new plan. */
  building = $state.raw<{ scene?: string; file?: File }>();
  /** The token whose menu is open. */
  menu = $state<string>();
  tool = $state('select');
  reveal = $state(true);
  asPlayers = $state(false);
  stamp = $state<Stamp>();
  /** The new token whose sheet is open, and why it was refused. */
  making = $state.raw<{ kind: Kind; problem?: string }>();
  /** The token whose target the next click picks. */
  aiming = $state<string>();
  /** How many squares a grid-fitting drag spans. */
  squares = $state(3);
  /** A character has the same id on every scene, so a selection belongs to the scene that it was made on. */
  private picked = $state.raw<{ scene?: string; ids: string[] }>({ ids: [] });
  private readonly followFog = createSubscriber((update) =>
    this.table.view.onChange((keys) => keys.some((key) => /^(fog|lifted)\/desk\//.test(key)) && update()),
  );

  constructor(readonly table: Table) {
    this.source = new Source(table, 'desk');
    this.using = new Using(table, 'desk');
  }

  get scene(): SceneCardView | undefined {
    return this.table.view.get('scene/', this.source.board?.scene);
  }

  /** The board's own fog, made reactive. It changes in place, so read it where it is used. */
  get fog(): FogMap | undefined {
    this.followFog();
    return this.board?.fog;
  }

  get selection(): string[] {
    return this.picked.scene === this.source.board?.scene ? this.picked.ids.filter((id) => this.source.token(id)) : [];
  }

  set selection(ids: string[]) {
    this.picked = { scene: this.source.board?.scene, ids };
    this.aiming = undefined;
  }

  pick(tool: string): void {
    this.tool = tool;
    this.stamp = this.aiming = this.menu = undefined;
    this.using.cancel();
  }

  /** Puts a token in hand, for the next click on the map. */
  take(look: Look, stats: Stats, onplaced?: Stamp['onplaced'], more: Partial<Stamp> = {}): void {
    this.pick('select');
    this.stamp = { look, stats, count: 1, hidden: false, onplaced, ...more };
  }

  /** Sends a command about the scene on the desk. */
  send(command: OnScene): Promise<Reply> {
    return this.table.send({ ...command, scene: this.source.board?.scene ?? '' } as Command);
  }

  /** Sends several commands about the scene on the desk as one step of undo. */
  sendAsOne(commands: OnScene[]): void {
    void asOneEdit(this.table, () => commands.forEach((command) => this.send(command)), commands.length > 1);
  }

  /** Says what it did, since that may be out of view. */
  async takeBack(action: keyof typeof TAKEN_BACK): Promise<void> {
    const { result } = await this.table.send({ action });
    const [, left, what] = /^(?:(partly|none):)?(.+)/.exec(result ?? '') ?? [];
    const done = TAKEN_BACK[action];
    if (left === 'none') this.table.say(`Not ${done.toLowerCase()}: ${what}. It has been changed since.`);
    else if (left) this.table.say(`Partly ${done.toLowerCase()}: ${what}. What has been changed since stays.`);
    else if (what) this.table.say(`${done}: ${what}.`);
  }

  /** For deletions, in place of asking first. */
  async offerUndo(done: Promise<Reply>, text: string): Promise<void> {
    if (!(await done).ok) return;
    this.table.say(text, { label: 'Undo', run: () => this.takeBack('undo') });
    // After any other edit the button would undo that instead.
    const offer = this.table.toast;
    const stop = this.table.view.onChange((keys) => {
      if (!keys.includes('history')) return;
      if (this.table.toast === offer) this.table.toast = null;
      stop();
    });
  }

  nextTurn(): void {
    const from = this.table.view.get('combat/', 'desk')?.turn;
    if (from) void this.send({ action: 'next-turn', from });
  }

  removeSelection(): void {
    const tokens = this.selection;
    const what = tokens.length === 1 ? this.source.token(tokens[0])?.label : `${tokens.length} tokens`;
    if (tokens.length) void this.offerUndo(this.send({ action: 'remove-tokens', tokens }), `Removed ${what}.`);
  }

  /** A One Page Dungeon goes to the builder, which takes one at a time. Any other file is uploaded. */
  async addMaps(files: File[]): Promise<void> {
    const isDungeon = async (file: File): Promise<boolean> =>
      /\.json$/i.test(file.name) && file.size <= 2 ** 20 && /rects["']?\s*:/i.test(await file.text());
    const dungeons: File[] = [];
    for (const file of files) if (await isDungeon(file)) dungeons.push(file);
    uploads.addScenes(
      this.table,
      files.filter((file) => !dungeons.includes(file)),
      'map',
    );
    if (dungeons.length > 1) this.table.say('Bring One Page Dungeons one at a time.');
    else if (dungeons[0]) this.building = { file: dungeons[0] };
  }

  /** Also puts the tabletop on the table, since showing a scene means nothing otherwise. */
  show(scene: string): void {
    void this.table.send({ action: 'show-scene', scene });
    if (this.table.game !== 'tabletop') void this.table.send({ action: 'switch-game', game: 'tabletop' });
  }
}

export function useDesk(): Desk {
  return getContext<Desk>(Desk);
}
