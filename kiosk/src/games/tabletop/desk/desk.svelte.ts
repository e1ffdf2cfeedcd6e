import { getContext } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import type { Command, Reply } from '../../../link/messages';
import type { Table } from '../../../link/table.svelte';
import type { SceneCardView } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { FogMap } from '../board/fog-map';
import { Source } from '../board/source';
import { asOneEdit } from '../board/edits';
import { worded } from '../../../link/words';
import type { Holding } from './feature';

type OnScene<C = Command> = C extends { scene: string } ? Omit<C, 'scene'> : never;

const TAKEN_BACK = {
  undo: (what: string) => ({
    all: `Undone: ${what}.`,
    partly: `Partly undone: ${what}. What has been changed since stays.`,
    none: `Not undone: ${what}. It has been changed since.`,
  }),
  redo: (what: string) => ({
    all: `Redone: ${what}.`,
    partly: `Partly redone: ${what}. What has been changed since stays.`,
    none: `Not redone: ${what}. It has been changed since.`,
  }),
  'take-back': (what: string) => ({
    all: `Taken back: ${what}.`,
    partly: `Partly taken back: ${what}. What has been changed since stays.`,
    none: `Not taken back: ${what}. It has been changed since.`,
  }),
};

/** What every tool of the DM's page needs. It says when a tool is picked (`pick`) and when tokens are (`select`). */
export class Desk extends EventTarget {
  readonly source: Source;
  board = $state.raw<Board>();

  /** The drawer's open tab. */
  tab = $state('Scenes');

  tool = $state('select');

  asPlayers = $state(false);

  /** A character has the same id on every scene, so a selection belongs to the scene that it was made on. */
  private picked = $state.raw<{ scene?: string; ids: string[] }>({ ids: [] });
  private readonly followFog = createSubscriber((update) =>
    this.table.view.onChange((keys) => keys.some((key) => /^(fog|lifted)\/desk\//.test(key)) && update()),
  );

  constructor(
    readonly table: Table,
    readonly holdings: Holding[],
  ) {
    super();
    this.source = new Source(table, 'desk');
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
    this.dispatchEvent(new Event('select'));
  }

  pick(tool: string): void {
    this.tool = tool;
    this.dispatchEvent(new Event('pick'));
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
    const { result, words } = await this.table.send({ action });
    if (!result || !words) return;
    const extent = (['partly', 'none'] as const).find((left) => result.startsWith(`${left}:`)) ?? 'all';
    this.table.say(TAKEN_BACK[action](worded(words))[extent]);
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

  /** Also puts the tabletop on the table, since showing a scene means nothing otherwise. */
  show(scene: string): void {
    void this.table.send({ action: 'show-scene', scene });
    if (this.table.game !== 'tabletop') void this.table.send({ action: 'switch-game', game: 'tabletop' });
  }
}

export function useDesk(): Desk {
  return getContext<Desk>(Desk);
}
