<!-- The counters round the edge of a table screen. Each has a keypad of its own, so that nobody waits for another's. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { SvelteSet } from 'svelte/reactivity';
  import { EDGES } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import type { Ticker } from './clock/ticker.svelte';
  import { GAP, type Layout } from './layout';
  import type { Match } from './match.svelte';
  import Counter from './scores/Counter.svelte';
  import ScorePad from './scores/ScorePad.svelte';
  import PlayerSheet from './setup/PlayerSheet.svelte';

  let { match, ticker, layout }: { match: Match; ticker: Ticker; layout: Layout } = $props();
  const typing = new SvelteSet<string>();
  let editing = $state<string>();
  const seated = $derived(
    match.players.flatMap((player, index) => (layout.places[index] ? [{ player, ...layout.places[index] }] : [])),
  );

  $effect(() => {
    if (match.end) typing.clear();
  });
</script>

{#each EDGES as side (side)}
  <Facing edge={side}>
    {#each seated.filter(({ edge }) => edge === side) as { player, left, length } (player.id)}
      <div
        class="counter"
        style:left="{left}px"
        style:bottom="{GAP}px"
        style:width="{length}px"
        style:height="{layout.depth}px"
      >
        <Counter
          {match}
          {ticker}
          {player}
          onkeypad={() => typing.delete(player.id) || typing.add(player.id)}
          onplayer={() => (editing = player.id)}
        />
      </div>
    {/each}
  </Facing>
{/each}
{#each seated as { player, edge, left, length } (player.id)}
  {#if typing.has(player.id)}
    <Facing {edge} layer="1">
      <div
        class="pad"
        role="group"
        aria-label="{player.title}'s keypad"
        style:--middle="{left + length / 2}px"
        style:--depth="{layout.depth + 2 * GAP}px"
        style:border-color={player.colour}
      >
        <header>
          <button class="button quiet" onclick={() => (typing.delete(player.id), (editing = player.id))}>
            <span class="clip">{player.title}</span>
          </button>
          <button class="button icon quiet" aria-label="Close" onclick={() => typing.delete(player.id)}><X /></button>
        </header>
        <ScorePad {match} {player} ondone={() => typing.delete(player.id)} />
      </div>
    </Facing>
  {/if}
  {#if editing === player.id}<PlayerSheet {match} {player} {edge} onclose={() => (editing = undefined)} />{/if}
{/each}

<style>
  .counter {
    position: absolute;
  }
  .pad {
    position: absolute;
    bottom: min(var(--depth), 100cqh - 300px);
    left: clamp(4px, var(--middle) - 106px, 100cqw - 216px);
    width: 212px;
    padding: 0 6px 6px;
    border: 2px solid;
    border-radius: 16px;
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 16px;
    --key-height: var(--touch);
  }
  header {
    display: flex;
    justify-content: space-between;
  }
  header button:first-child {
    flex: 0 1 auto;
    padding: 0 8px;
  }
</style>
