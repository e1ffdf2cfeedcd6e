import { UNREACHABLE, type HttpError } from '../../../link/http';
import type { Table } from '../../../link/table.svelte';
import type { Layout, Plan, Wish } from '../../../protocol/tabletop';
import { Draft } from '../../../ui/drafts.svelte';
import { openCampaign } from '../common/open-campaign';
import { Painter } from './painter';

const MAX_UNDO = 200;
const MAX_NAME = 120;
const BLANK: Plan = {
  theme: 'DUNGEON',
  cols: 30,
  rows: 20,
  strokes: [],
  openings: [],
  props: [],
  entrance: null,
  contents: null,
};

/** A plan with its scene's name, and the picture that the scene had when it was opened. */
export interface Work {
  plan: Plan;
  name: string;
  media?: string | null;
}

export const NEW_WORK: Work = { plan: BLANK, name: 'New dungeon' };

/** The plan in the DM's hands. The daemon works out its walls, and nothing reaches the scene until it is saved. */
export class Editor {
  /** The last plan that was laid out and drawn. */
  shown = $state.raw<{ plan: Plan; layout: Layout; picture: ImageBitmap }>();
  problem = $state<string>();
  saving = $state<{ step: string; fraction: number }>();
  fetching = $state(false);
  /** Whether the scene was saved from elsewhere meanwhile. */
  outdated = $state(false);

  private readonly campaign: string;
  private readonly draft: Draft<Work>;
  private readonly painter = new Painter();
  private past = $state.raw<Work[]>([]);
  private future = $state.raw<Work[]>([]);
  private drawing = false;

  constructor(
    private readonly table: Table,
    readonly scene: string | undefined,
    private readonly opened: Work,
  ) {
    this.campaign = openCampaign(table);
    this.draft = new Draft(`plan/${this.campaign}/${scene ?? 'new'}`, opened);
  }

  get plan(): Plan {
    return this.draft.value.plan;
  }

  get name(): string {
    return this.draft.value.name;
  }

  set name(name: string) {
    this.draft.value = { ...this.draft.value, name };
  }

  get changed(): boolean {
    return this.draft.isKept;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get busy(): boolean {
    return this.fetching || !!this.saving;
  }

  change(part: Partial<Plan>, name = this.name): void {
    if (this.saving) return;
    this.remember();
    this.set({ ...this.draft.value, name, plan: { ...this.plan, ...part } });
  }

  undo(): void {
    const work = this.past.at(-1);
    if (!work || this.saving) return;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.draft.value]];
    this.set({ ...work, name: this.nameFor(work) });
  }

  redo(): void {
    const work = this.future.at(-1);
    if (!work || this.saving) return;
    [this.past, this.future] = [[...this.past, this.draft.value], this.future.slice(0, -1)];
    this.set({ ...work, name: this.nameFor(work) });
  }

  /** Back to how it was opened. This too can be undone. */
  startOver(): void {
    this.remember();
    this.set(this.opened);
    this.draft.clear();
    this.outdated = false;
  }

  generate(wish: Wish): Promise<void> {
    return this.take(() => this.table.http.post<Plan>('/api/plans/generate', wish));
  }

  import(file: File): Promise<void> {
    return this.take(() => this.table.http.upload<Plan>('/api/plans/import', file));
  }

  /** Catches the picture up with the plan, skipping the plans in between. */
  async draw(): Promise<void> {
    if (this.drawing) return;
    this.drawing = true;
    try {
      while (this.shown?.plan !== this.plan && !this.saving) await this.drawOnce();
    } catch (fault) {
      this.problem = (fault as Error).message;
    }
    this.drawing = false;
  }

  /** The result is the scene's id, or nothing if it was not saved. */
  async save(): Promise<string | undefined> {
    if (this.busy) return;
    const { plan, name, media: replaces } = this.draft.value;
    const { http } = this.table;
    const report = (step: string, fraction: number): unknown => (this.saving = { step, fraction });
    this.problem = undefined;
    try {
      report('Drawing the map', 0);
      const layout = this.shown?.plan === plan ? this.shown.layout : await this.layOut(plan);
      const file = await this.painter.file(plan, layout, (part) => report('Drawing the map', part * 0.5));
      const { media } = await http.upload<{ media: string }>('/api/plans/picture', file, (sent) =>
        report(sent < 1 ? 'Sending it to the box' : 'Preparing it for the screens', 0.55 + sent * 0.2),
      );
      report('Putting up the walls', 0.92);
      const { scene } = await http.post<{ scene: string }>(`/api/plans?campaign=${this.campaign}`, {
        scene: this.scene,
        replaces: this.outdated ? null : replaces,
        name,
        media,
        plan,
      });
      this.draft.clear();
      return scene;
    } catch (fault) {
      this.problem = (fault as Error).message;
      this.outdated ||= (fault as HttpError).reason === 'STALE';
      this.saving = undefined;
      void this.draw();
    }
  }

  stop(): void {
    this.painter.stop();
  }

  private async drawOnce(): Promise<void> {
    let { plan } = this;
    let layout: Layout;
    try {
      layout = await this.layOut(plan);
    } catch (fault) {
      const { message, reason } = fault as HttpError;
      if ((reason !== 'INVALID' && reason !== 'TOO_LARGE') || !this.canUndo) throw fault;
      // The daemon refuses this plan, so the last edit goes.
      this.undo();
      this.future = [];
      this.problem = message;
      return;
    }
    if (this.problem === UNREACHABLE) this.problem = undefined;
    if (plan === this.plan && layout.doorways.length < plan.openings.length) {
      const { openings } = plan;
      plan = { ...plan, openings: openings.filter((_, i) => layout.doorways.some(({ opening }) => opening === i)) };
      layout = { ...layout, doorways: layout.doorways.map((doorway, opening) => ({ ...doorway, opening })) };
      this.draft.value = { ...this.draft.value, plan };
      if (JSON.stringify(plan) === JSON.stringify(this.past.at(-1)?.plan)) {
        this.past = this.past.slice(0, -1);
        this.problem = 'Nothing fits there. Tap a wall, or a passage up to two squares wide.';
      }
    }
    const picture = await this.painter.preview(plan, layout);
    this.shown?.picture.close();
    this.shown = { plan, layout, picture };
  }

  private layOut(plan: Plan): Promise<Layout> {
    return this.table.http.post<Layout>('/api/plans/layout', plan);
  }

  private async take(fetch: () => Promise<Plan>): Promise<void> {
    if (this.busy) return;
    this.fetching = true;
    try {
      const plan = await fetch();
      this.change(plan, [...(plan.contents?.title || this.name)].slice(0, MAX_NAME).join(''));
    } catch (fault) {
      this.problem = (fault as Error).message;
    }
    this.fetching = false;
  }

  /** A name that came with a generated plan goes with it, and one that was typed stays. */
  private nameFor(work: Work): string {
    return work.plan.contents?.title === this.plan.contents?.title ? this.name : work.name;
  }

  private remember(): void {
    [this.past, this.future] = [[...this.past, this.draft.value].slice(-MAX_UNDO), []];
  }

  private set(work: Work): void {
    this.problem = undefined;
    this.draft.value = work;
  }
}
