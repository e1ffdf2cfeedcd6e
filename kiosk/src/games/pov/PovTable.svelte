<!-- POV on a table screen. The dial lies one way; its words and buttons are repeated on the far edge. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import Board from './Board.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import { Pov } from './pov.svelte';
  import Setup from './Setup.svelte';
  import Summary from './Summary.svelte';
  import TableEdge from './TableEdge.svelte';

  const pov = new Pov();
  const setup = $derived(pov.table.view.get('pov-setup'));
  const end = $derived(pov.table.view.get('pov-end'));
  let edge = $state<Edge>('bottom');
</script>

<div class="pov">
  {#if setup || end}
    <Facing {edge}>
      <div class="page">
        {#if setup}<Setup {setup} {edge} />{:else if end && pov.match}<Summary {end} match={pov.match} />{/if}
      </div>
      <div class="foot row">
        {#if end}
          <button class="button primary" onclick={() => pov.do('clear-pov')}>New game</button>
        {:else}
          <HowToPlay {edge} labelled />
        {/if}
        <button class="button" onclick={() => (edge = edge === 'top' ? 'bottom' : 'top')}>
          <RotateCw size={20} />Turn round
        </button>
      </div>
    </Facing>
  {:else if pov.round}
    <div class="stage"><Board {pov} /></div>
    <TableEdge {pov} edge="bottom" />
    <TableEdge {pov} edge="top" />
  {/if}
</div>

<style>
  .pov {
    /* The heights of an edge's words and buttons, and of the far edge's copy of the card. */
    --band: max(58px, 3.5 * var(--text));
    --far: calc(2.3 * var(--text));
    --text: clamp(14px, min(2.75vh, 1.9vw), 32px);
    position: absolute;
    inset: 0;
    background: var(--lamplight);
    font-size: var(--text);
  }

  .stage {
    position: absolute;
    inset: calc(var(--band) + var(--far)) max(62px, var(--side-margin)) var(--band);
  }

  .page {
    position: absolute;
    inset: max(10px, 1em) max(58px, var(--side-margin)) calc(52px + 0.4em);
  }

  .foot {
    position: absolute;
    inset: auto 56px 6px;
    justify-content: center;
    font-size: max(14px, 0.8em);
  }

  @media (orientation: portrait) {
    .pov {
      --band: calc(11 * var(--text));
      --text: clamp(14px, 2.6vw, 32px);
    }

    .stage {
      inset-inline: max(6px, var(--side-margin));
    }

    .page {
      inset: 56px max(10px, var(--side-margin));
    }
  }
</style>
