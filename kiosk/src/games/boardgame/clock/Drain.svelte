<!-- The line round the screen that drains with a clock that counts down, and the last seconds' noises. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useSpeaker } from '../../../sound/speaker.svelte';
  import TimerLine from '../../../ui/TimerLine.svelte';
  import type { Match } from '../match.svelte';
  import type { Ticker } from './ticker.svelte';

  let { match, ticker, audible = false }: { match: Match; ticker: Ticker; audible?: boolean } = $props();
  const speaker = useSpeaker();
  const startedAt = $derived(match.clock?.startedAt ?? null);
  const left = $derived(ticker.secondsLeft);
  let heard: number | null = null;

  $effect(() => {
    const counted = left !== null && heard === left + 1 && left <= 10;
    const last = left === 0;
    heard = left;
    untrack(() => {
      if (!audible || !counted || (left ?? 0) < 0) return;
      if (!last) return speaker.rustle({ centreHz: 2600, lengthMs: 25, gain: 0.5, sharpness: 4 });
      for (const startMs of [0, 220, 440]) speaker.note({ fromHz: 200, toHz: 100, lengthMs: 140, startMs, gain: 0.5 });
      speaker.vibrate([120, 100, 120, 100, 250]);
    });
  });
</script>

{#if startedAt !== null && ticker.allowedMs !== null && ticker.allowedMs > 0}
  <div>
    <TimerLine
      label="Time left"
      endsAt={startedAt + ticker.allowedMs}
      lengthMs={Math.max(ticker.allowedMs, match.setup?.clock === 'CHESS' ? match.setup.bankSeconds * 1000 : 0)}
    />
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
    --timer-size: max(5px, 0.9vmin);
  }
</style>
