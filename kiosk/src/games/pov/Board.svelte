<!-- The dial between the score plaques, as the panel and the projector show it. -->
<script lang="ts">
  import Dial from './dial/Dial.svelte';
  import Plaque from './Plaque.svelte';
  import type { Pov } from './pov.svelte';

  let { pov }: { pov: Pov } = $props();
</script>

<div class={['board', pov.table.screen, { waiting: pov.stage === 'CHOOSE' }]}>
  <div class="middle"><Dial {pov} /></div>
  <div class="score" style:left="0"><Plaque {pov} team={0} /></div>
  <div class="score" style:right="0"><Plaque {pov} team={1} /></div>
</div>

<style>
  .board,
  .middle {
    position: relative;
    height: 100%;
    isolation: isolate;
  }

  .middle,
  .score {
    transition: opacity 250ms;
  }

  /* The cards on offer lie over it. */
  .waiting .middle,
  .waiting.table .score {
    opacity: 0.25;
  }

  .score {
    position: absolute;
    top: 0.4em;
    width: 8.2em;
    pointer-events: none;
  }

  /* Any wider, and a full team's plaque would lie over the rim. */
  .projector .score {
    width: 7.3em;
  }

  .projector .score :global(p) {
    font-size: 0.86em;
  }

  /* With no room beside the dial, the plaques stand above its shoulders. */
  @media (orientation: portrait) {
    .middle {
      padding-top: 7em;
    }
  }
</style>
