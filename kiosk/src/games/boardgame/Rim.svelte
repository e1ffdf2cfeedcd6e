<!-- The counters round the edge of a table screen. Each has a keypad of its own, so that nobody waits for another's. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { SvelteMap } from 'svelte/reactivity';
  import { EDGES } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import type { Ticker } from './clock/ticker.svelte';
  import { PAD_WIDTH, placePad, type Pad } from './keypads';
  import { GAP, type Layout, type Place } from './layout';
  import type { Match } from './match.svelte';
  import Counter from './scores/Counter.svelte';
  import ScorePad from './scores/ScorePad.svelte';
  import PlayerSheet from './setup/PlayerSheet.svelte';

  let { match, ticker, layout }: { match: Match; ticker: Ticker; layout: Layout } = $props();
  const typing = new SvelteMap<string, Pad>();
  let editing = $state<string>();
  const seated = $derived(
    match.players.flatMap((player, index) => (layout.places[index] ? [{ player, ...layout.places[index] }] : [])),
  );

  $effect(() => {
    if (match.end) typing.clear();
  });

  function toggleKeypad(id: string, counter: Place): void {
    if (typing.delete(id)) return;
    const open = seated.flatMap(({ player }) => typing.get(player.id) ?? []);
    const pad = placePad(counter, layout.depth, open, innerWidth, innerHeight);
    if (pad) typing.set(id, pad);
    else match.table.say('There is no room for another keypad until one is closed.');
  }
</script>

<svelte:window onresize={() => typing.clear()} />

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
          onkeypad={() => toggleKeypad(player.id, { edge: side, left, length })}
          onplayer={() => (editing = player.id)}
        />
      </div>
    {/each}
  </Facing>
{/each}
{#each seated as { player, edge } (player.id)}
  {const pad = $derived(typing.get(player.id))}
  {#if pad}
    <Facing edge={pad.edge} layer="1">
      <div
        class="pad"
        role="group"
        aria-label="{player.title}'s keypad"
        style:left="{pad.left}px"
        style:bottom="{pad.bottom}px"
        style:width="{PAD_WIDTH}px"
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
