<!-- The tools of a phone or the panel. While it is open, one finger uses the tool and two move the map. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Board } from '../board/board';
  import type { Tool } from '../board/parts';
  import { drawing } from './draw';
  import { kit } from './kit.svelte';
  import { measuring } from './measure';
  import MeasureRow from './MeasureRow.svelte';
  import PenRow from './PenRow.svelte';

  let { take, onclose }: { take: (make?: (board: Board) => Tool) => void; onclose: () => void } = $props();
  const table = useTable();
  const mayDraw = $derived(!!table.view.get('house-rules')?.rules.playersDraw);
  const penInHand = $derived(mayDraw && kit.drawing);

  $effect(() => {
    take(penInHand ? drawing : measuring);
    return () => take();
  });
</script>

<div class="toolbox" role="group" aria-label="Toolbox">
  <MeasureRow side="live" inHand={!penInHand} />
  {#if mayDraw}<PenRow inHand={penInHand} />{/if}
  <div class="line hint">
    <p class="grow muted">Drag on the map. Two fingers move it.</p>
    <button class="button" onclick={onclose}>Done</button>
  </div>
</div>

<style>
  .toolbox {
    display: grid;
    gap: 4px;
    width: min-content;
    padding: 6px 8px 8px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: #211b15f2;
    font-size: 15px;
    pointer-events: auto;
  }

  p {
    padding-left: 4px;
    font-size: 13px;
  }

  /* The button that opened it also closes it. */
  @media (max-height: 600px) {
    .hint {
      display: none;
    }
  }
</style>
