<!-- The paper score sheet: a column for each player, a line for each round or category, and totals. -->
<script lang="ts">
  import type { PlayerView } from '../../../protocol/boardgame';
  import { pointsText } from '../format';
  import type { Match } from '../match.svelte';

  let {
    match,
    players = match.players,
    onpick,
  }: { match: Match; players?: PlayerView[]; onpick?: (player: PlayerView, line: string) => void } = $props();

  /** The round being played is the last, so that is kept in view. */
  function follow(paper: HTMLElement): void {
    if (match.setup?.scoring === 'ROUNDS' && match.lines.length) paper.scrollTop = paper.scrollHeight;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label="Score sheet" tabindex="0" class={{ crowded: players.length > 6 }} {@attach follow}>
  <table style:min-width="{5 + 2.2 * players.length}em">
    <thead>
      <tr>
        <td style:--letters={Math.max(...match.lines.map((line) => line.length))}></td>
        {#each players as player (player.id)}
          <th scope="col" class="clip" style:background={player.colour}>
            {players.length > 4 ? player.details.name || player.number : player.title}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if match.setup?.start}
        <tr>
          <th scope="row">Start</th>{#each players as player (player.id)}<td>{pointsText(match.setup.start)}</td>{/each}
        </tr>
      {/if}
      {#each match.lines as line (line)}
        <tr>
          <th scope="row">{line}</th>
          {#each players as player (player.id)}
            {const cell = $derived(match.score(player)?.cells.find((one) => one.line === line))}
            <td>
              <button
                aria-label="{player.title}, {line}: {cell ? (cell.points ?? 'secret') : 'empty'}"
                disabled={!onpick}
                onclick={() => onpick?.(player, line)}
              >
                {cell ? pointsText(cell.points) : ''}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
      {#if players.some((player) => match.score(player)?.counted)}
        <tr>
          <th scope="row">Counter</th>{#each players as player (player.id)}<td>
              {pointsText(match.score(player)?.counted)}
            </td>{/each}
        </tr>
      {/if}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Total</th>{#each players as player (player.id)}<td>{pointsText(match.total(player))}</td>{/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    max-height: 100%;
    overflow: auto;
    border-radius: 0.4em;
    background: #f8f0dc;
    box-shadow: 0 0.2em 0.6em #0009;
    color: var(--ink);
    touch-action: pan-x pan-y;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    padding: 0;
    border: solid #c9b88c;
    border-width: 0 1px 1px 0;
  }
  thead td {
    width: clamp(5.6em, var(--letters) * 0.5em, 9em);
  }
  .crowded thead td {
    width: clamp(4.4em, var(--letters) * 0.5em, 6.4em);
  }
  thead :is(th, td) {
    height: 1.9em;
  }
  [scope='row'] {
    padding-left: 0.4em;
    font-size: 0.85em;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  thead,
  tfoot {
    position: sticky;
    top: 0;
    bottom: 0;
    background: #eadcb6;
  }
  tfoot {
    font-weight: 900;
  }
  tfoot td {
    height: 1.7em;
    font-size: 1.15em;
  }
  button {
    width: 100%;
    min-height: max(var(--touch), 2em);
    padding: 0;
    border: 0;
    background: none;
    color: #1d3a78;
    font-weight: 700;
    touch-action: inherit;
  }
  button:enabled:active {
    background: #d9ae5466;
  }
</style>
