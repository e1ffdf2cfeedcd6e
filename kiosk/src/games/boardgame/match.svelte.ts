import { SvelteMap } from 'svelte/reactivity';
import type { Command, Reply } from '../../link/messages';
import { useTable } from '../../link/table.svelte';
import type {
  MatchEndView,
  MatchSetup,
  MatchView,
  PlayerDetails,
  PlayerView,
  ScoreView,
  TurnClockView,
} from '../../protocol/boardgame';
import { teamName } from '../../ui/teams';
import { reportDate } from './night/date.svelte';

type WithoutMatch<C> = C extends { match: string } ? Omit<C, 'match'> : never;
type MatchCommand = WithoutMatch<Command>;

/** The game as one screen shows it. Made once, by each screen. */
export class Match {
  readonly table = useTable();
  readonly view: MatchView | undefined = $derived(this.table.view.get('match'));
  readonly setup: MatchSetup | undefined = $derived(this.view?.setup);
  readonly clock: TurnClockView | undefined = $derived(this.table.view.get('turn-clock'));
  readonly end: MatchEndView | undefined = $derived(this.table.view.get('match-end'));
  readonly revealed: boolean = $derived(this.end?.hidden === 0);
  readonly players: PlayerView[] = $derived(this.view?.order.flatMap((id) => this.player(id) ?? []) ?? []);
  /** Nobody has the turn once the game is over, or under the sand timer. */
  readonly playing: PlayerView | undefined = $derived(
    this.end || this.setup?.clock === 'SAND' ? undefined : this.player(this.clock?.turn),
  );
  readonly lines: string[] = $derived(this.table.view.get('score-sheet')?.lines ?? []);
  readonly onSheet: boolean = $derived(this.setup?.scoring !== 'COUNTER' && this.lines.length > 0);

  /** What a counter shows while the box has yet to answer its taps, so that a touch shows in the same frame. */
  private readonly tapped = new SvelteMap<string, { total: number }>();

  constructor() {
    reportDate(this.table);
  }

  player(id: string | undefined): PlayerView | undefined {
    return this.table.view.get('player/', id);
  }

  score(player: PlayerView): ScoreView | undefined {
    return this.table.view.get('score/', player.id);
  }

  total(player: PlayerView): number | null {
    return this.tapped.get(player.id)?.total ?? this.score(player)?.total ?? null;
  }

  /** The names of some players, with a team named once. */
  sides(ids: string[]): string[] {
    const names = ids
      .flatMap((id) => this.player(id) ?? [])
      .map(({ title, details }) => (details.team === null ? title : teamName(details.team)));
    return names.filter((name, index) => names.indexOf(name) === index);
  }

  send(command: MatchCommand): Promise<Reply> {
    return this.table.send({ ...command, match: this.view?.id ?? '' });
  }

  /** Returns the refusal, for a sheet that shows it itself. */
  async ask(command: MatchCommand): Promise<string | undefined> {
    return (await this.table.ask({ ...command, match: this.view?.id ?? '' })).message;
  }

  async add(player: PlayerView, points: number): Promise<void> {
    const total = this.total(player);
    const shown = total === null ? undefined : { total: total + points };
    if (shown) this.tapped.set(player.id, shown);
    await this.send({ action: 'add-points', player: player.id, points });
    if (this.tapped.get(player.id) === shown) this.tapped.delete(player.id);
  }

  change(fields: Partial<MatchSetup>): void {
    if (this.setup)
      void this.send({ action: 'set-match-setup', setup: { ...this.setup, ...fields }, only: Object.keys(fields) });
  }

  edit({ id, details }: PlayerView, fields: Partial<PlayerDetails>): void {
    void this.send({
      action: 'edit-player',
      player: id,
      details: { ...details, ...fields },
      only: Object.keys(fields),
    });
  }

  restart(lineup: 'DRAWN' | 'SAME' | 'COUNTED', players?: number): void {
    void this.table.send({ action: 'new-match', match: this.view?.id, lineup, players, ended: this.revealed });
  }
}
