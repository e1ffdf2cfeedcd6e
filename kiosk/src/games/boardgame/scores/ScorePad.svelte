<!-- A player's keypad. On a sheet it fills one line, and then moves on to the next category. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { PlayerView } from '../../../protocol/boardgame';
  import Keypad from '../Keypad.svelte';
  import type { Match } from '../match.svelte';

  let { match, player, from, ondone }: { match: Match; player: PlayerView; from?: string; ondone: () => void } =
    $props();
  let at = $state(untrack(() => Math.max(0, match.lines.indexOf(from ?? match.score(player)?.next ?? ''))));
  const line = $derived(match.onSheet ? match.lines[at] : undefined);

  function enter(points: number): void {
    if (line === undefined) void match.add(player, points);
    else void match.send({ action: 'write-score', player: player.id, line, points });
    if (!from && match.setup?.scoring === 'CATEGORIES' && at + 1 < match.lines.length) at++;
    else ondone();
  }
</script>

{#if line !== undefined}
  <div>
    <button class="button icon quiet" aria-label="Line before" disabled={!at} onclick={() => at--}>
      <ChevronLeft />
    </button>
    <b class={{ long: line.length > 11 }}>{line}</b>
    <button
      class="button icon quiet"
      aria-label="Line after"
      disabled={at + 1 >= match.lines.length}
      onclick={() => at++}
    >
      <ChevronRight />
    </button>
  </div>
{/if}
<Keypad adding={line === undefined} onenter={enter} />

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  b {
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 13px;
  }
</style>
