<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Tray } from '../../dice/tray.svelte';
  import TrayFloor from '../../dice/TrayFloor.svelte';
  import Felt from '../../ui/Felt.svelte';
  import JoinCodes from '../../ui/JoinCodes.svelte';
  import Caption from './Caption.svelte';
  import ClockFace from './clock/ClockFace.svelte';
  import Drain from './clock/Drain.svelte';
  import { Ticker } from './clock/ticker.svelte';
  import { Match } from './match.svelte';
  import Rosette from './night/Rosette.svelte';
  import ScoreSheet from './scores/ScoreSheet.svelte';
  import Track from './scores/Track.svelte';
  import Standings from './Standings.svelte';
  import './walnut.css';
  import { endWords, scoreWords } from './words';

  const DICE_MS = 15_000;

  let { strip }: { strip: Snippet } = $props();
  const match = new Match();
  const ticker = new Ticker(match);
  const tray = new Tray();
  const timing = $derived(ticker.running || ticker.spentMs > 0);
  let dice = $state(false);

  $effect(() => {
    const left = DICE_MS - (match.table.now() - (tray.thrownAt ?? -Infinity));
    dice = left > 0;
    if (left <= 0) return;
    const timer = setTimeout(() => (dice = false), left);
    return () => clearTimeout(timer);
  });
</script>

<div class={['walnut wall', { ordered: match.table.view.get('selector')?.order.length }]}>
  {#if !match.view}
    <header><Caption words={['Board game', 'Everyone, hold a finger on the table’s screen.']} /></header>
    <div class="join"><JoinCodes /></div>
  {:else}
    <header>
      <Caption words={match.end ? endWords(match) : dice ? [tray.result || '…', 'The dice'] : scoreWords(match)} />
    </header>
    <div class="list" style:font-size="{Math.min(1.7, 10.4 / match.players.length)}em">
      <Standings {match} {ticker} />
    </div>
    {const paper = $derived(match.onSheet && (match.end ? match.revealed : !dice))}
    <Felt round={!paper && (!!match.end || !dice)}>
      {#if paper}<div class="paper"><ScoreSheet {match} /></div>
      {:else if match.end}<Rosette end={match.end} />
      {:else if dice}<TrayFloor {tray} readonly />
      {:else if timing}<ClockFace {match} {ticker} pointing={270} />
      {:else}<Track {match} />{/if}
    </Felt>
    <Drain {match} {ticker} />
  {/if}
</div>
{@render strip()}

<style>
  .wall {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 0.5em 1.2em;
    padding: 0.7em 1.6em 1.2em;
    font-size: min(3.1cqh, 1.8cqw);
  }
  .ordered {
    padding-left: 7.5em;
  }
  header,
  .join {
    grid-column: 1 / -1;
  }
  header {
    font-size: 1.6em;
  }
  .list,
  .paper {
    align-content: center;
    height: 100%;
    min-height: 0;
  }
  .paper {
    font-size: 0.85em;
  }
</style>
