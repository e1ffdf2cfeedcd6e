<!-- The middle of the table under Clock. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Edge } from '../../../ui/edges';
  import Felt from '../../../ui/Felt.svelte';
  import Caption from '../Caption.svelte';
  import type { Match } from '../match.svelte';
  import ClockFace from './ClockFace.svelte';
  import type { Ticker } from './ticker.svelte';

  let {
    match,
    ticker,
    pointing,
    facing,
    onsetup,
  }: { match: Match; ticker: Ticker; pointing: number; facing: number; onsetup: (edge: Edge) => void } = $props();
  const playing = $derived(match.playing);
  const run = (): unknown => match.send({ action: 'run-clock', running: !ticker.running });
  const turnOver = (): unknown => match.send({ action: 'rewind-clock' });
</script>

<Felt round>
  {#snippet side(edge)}
    <Caption
      words={playing
        ? [playing.title, `Then ${match.player(match.clock?.next)?.title}`]
        : [ticker.text, 'Tap it to turn it.']}
    >
      <button
        class={['button icon', { primary: !ticker.running }]}
        aria-label={ticker.running ? 'Pause' : 'Start'}
        data-once
        data-about={ticker.running}
        onclick={run}
      >
        {#if ticker.running}<Pause size="1.2em" />{:else}<Play size="1.2em" />{/if}
      </button>
      {#if playing}
        <button
          class="button icon"
          aria-label="Skip this player"
          data-once
          data-about={playing.id}
          onclick={() => match.send({ action: 'pass-turn', player: playing.id, skipped: true })}
        >
          <SkipForward size="1.2em" />
        </button>
        <button
          class="button icon"
          aria-label="Reverse the order"
          aria-pressed={match.clock?.reversed}
          onclick={() => match.send({ action: 'reverse-order', reversed: !match.clock?.reversed })}
        >
          <ArrowLeftRight size="1.2em" />
        </button>
      {:else}
        <button class="button icon" aria-label="Turn the glass" onclick={turnOver}><Hourglass size="1.2em" /></button>
      {/if}
      <button class="button icon" aria-label="Timing" onclick={() => onsetup(edge)}>
        <SlidersHorizontal size="1.2em" />
      </button>
    </Caption>
  {/snippet}
  <button class="face" data-once data-about={ticker.running} onclick={playing ? run : turnOver}>
    <ClockFace {match} {ticker} {pointing} {facing} />
  </button>
</Felt>

<style>
  .face {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  .face:active {
    scale: 0.98;
  }
</style>
