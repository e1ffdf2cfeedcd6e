import type { Http } from '../link/http';

export interface Columns {
  separator?: string;
  /** The line that holds the headings, or 0. */
  header?: number;
  fields?: Record<string, number>;
}

export interface Sample {
  columns: Required<Columns>;
  rows: { line: number; cells: string[] }[];
}

const TYPING_PAUSE_MS = 300;

/** A roster or a deck as the daemon reads it, asked again whenever the file or the DM's choice of columns changes. */
export class SheetPreview<Result> {
  source = $state.raw<Blob | null>(null);
  /** What the DM has said. Whatever it leaves out is guessed. */
  columns = $state.raw<Columns>({});
  sample = $state.raw<Sample>();
  result = $state.raw<Result>();
  problem = $state<string>();

  /** `routes` has `/columns` and `/preview` under it. Call it while a component is being set up. */
  constructor(http: Http, routes: string) {
    $effect(() => {
      const { source, query } = this;
      this.result = this.problem = undefined;
      if (!source) return void (this.sample = undefined);
      let wanted = true;
      const timer = setTimeout(async () => {
        const [sample, preview] = await Promise.allSettled([
          http.upload<Sample>(`${routes}/columns?${query}`, source),
          http.upload<Result>(`${routes}/preview?${query}`, source),
        ]);
        if (!wanted) return;
        this.sample = sample.status === 'fulfilled' ? sample.value : undefined;
        if (preview.status === 'fulfilled') this.result = preview.value;
        else this.problem = (preview.reason as Error).message;
      }, TYPING_PAUSE_MS);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }

  get query(): string {
    const { fields, ...rest } = this.columns;
    return Object.entries({ ...rest, ...fields })
      .map((pair) => pair.join('='))
      .join('&');
  }

  read(source: Blob | null): void {
    this.source = source;
    this.columns = {};
  }
}
