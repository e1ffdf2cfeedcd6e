<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from './Board.svelte';
  import Gathering from './Gathering.svelte';
  import Lineup from './Lineup.svelte';
  import { MODES } from './looks';
  import Offer from './Offer.svelte';
  import { Pov } from './pov.svelte';
  import Prompt from './Prompt.svelte';
  import Summary from './Summary.svelte';

  let { strip }: { strip: Snippet } = $props();
  const pov = new Pov();
  const setup = $derived(pov.table.view.get('pov-setup'));
  const end = $derived(pov.table.view.get('pov-end'));
</script>

<div class="pov">
  {#if setup}
    <Gathering>
      <h2>{MODES[setup.mode].title}</h2>
      <p class="muted">
        {MODES[setup.mode].blurb}. One of you sees the target and gives a clue; the others turn the needle to it.
      </p>
      <Lineup {setup} />
    </Gathering>
  {:else if end && pov.match}
    <Summary {end} match={pov.match} />
  {:else if pov.round}
    <div class="words"><Prompt {pov} /></div>
    <div class="stage"><Board {pov} /></div>
    {#if pov.stage === 'CHOOSE' && pov.owner}<div class="offer"><Offer {pov} /></div>{/if}
  {/if}
</div>
{@render strip()}

<style>
  .pov {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 1em 3.4em;
    background: var(--lamplight);
    font-size: min(3.3cqh, 1.9cqw);
  }

  h2 {
    color: var(--brass-light);
    font-size: 2em;
  }

  .words {
    display: grid;
    place-items: center;
    height: 2.9em;
    font-size: 1.35em;
    text-align: center;
  }

  .stage {
    flex: 1;
    min-height: 0;
  }

  .offer {
    position: absolute;
    inset: auto 3em 14%;
    font-size: 1.15em;
  }
</style>
