<!-- Everyone's score and time as a list, for a phone or the projector. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { ordinal } from '../../ui/ordinal';
  import { teamName } from '../../ui/teams';
  import type { Ticker } from './clock/ticker.svelte';
  import { pointsText } from './format';
  import type { Match } from './match.svelte';

  let { match, ticker }: { match: Match; ticker: Ticker } = $props();
  const rows = $derived(
    match.players
      .map((player) => {
        const finish = match.end?.finishes.find((one) => one.player === player.id);
        return {
          player,
          place: finish?.place ?? match.score(player)?.place ?? 0,
          total: finish?.score ?? match.total(player),
        };
      })
      .sort((a, b) => a.place - b.place),
  );
  const ranked = $derived(!!match.end || rows.some(({ place }) => place > 1));
</script>

<ol aria-label="Standings">
  {#each rows as { player, place, total } (player.id)}
    <li
      class={{ playing: player.id === match.playing?.id || (match.end && place === 1) }}
      style:--colour={player.colour}
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : 350 }}
    >
      <i>{ranked && place ? ordinal(place) : ''}</i>
      <span class="clip">
        {player.title}{#if player.details.team !== null}<small>{teamName(player.details.team)}</small>{/if}
      </span>
      <time>{ticker.textFor(player)}</time>
      <b>{pointsText(total)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.3em;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-width: 0;
    padding-right: 0.2em;
    overflow: hidden;
    border: 0.08em solid #8a6a2e;
    border-radius: 0.55em;
    background: linear-gradient(#fff1, transparent), color-mix(in oklab, var(--colour) 26%, #120b06);
    font-weight: 700;
  }
  .playing {
    border-color: #fff3cc;
    box-shadow: 0 0 0.7em var(--colour);
  }
  i {
    flex: none;
    align-content: center;
    align-self: stretch;
    width: 2.6em;
    background: var(--colour);
    color: var(--ink);
    font-style: normal;
    font-weight: 900;
    text-align: center;
  }
  span {
    flex: 1;
  }
  small {
    margin-left: 0.6em;
  }
  small,
  time {
    font-size: 0.8em;
    font-weight: 500;
    font-variant-numeric: tabular-nums;
  }
  b {
    min-width: 2.4em;
    margin: 0.16em 0;
    padding: 0 0.3em;
    border-radius: 0.25em;
    background: linear-gradient(#cdbf9d, #fbf4e0 28% 72%, #d9cca9);
    color: var(--ink);
    font-size: 1.3em;
    font-weight: 900;
    line-height: 1.25;
    text-align: center;
  }
</style>
