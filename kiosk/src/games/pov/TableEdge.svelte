<!-- What the people along one edge read and press during a game. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import HoldButton from '../../ui/HoldButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Actions from './Actions.svelte';
  import Card from './Card.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Offer from './Offer.svelte';
  import Plaque from './Plaque.svelte';
  import type { Pov } from './pov.svelte';
  import Prompt from './Prompt.svelte';

  let { pov, edge }: { pov: Pov; edge: Edge } = $props();
  const card = $derived(pov.stage === 'CHOOSE' ? undefined : pov.round?.cards[0]);
  let stopping = $state(false);

  function stop(action: 'skip-owner' | 'end-pov'): void {
    stopping = false;
    pov.do(action);
  }
</script>

<Facing {edge} layer="1">
  <section class="band" aria-label="{edge} edge">
    <div class="words"><Prompt {pov} /></div>
    <Actions {pov} {edge} />
  </section>
  {#if edge === 'top'}
    <div class="far">
      <Plaque {pov} team={1} brief />
      <div>
        {#if card}<Card {card} mirrored />{/if}
      </div>
      <Plaque {pov} team={0} brief />
    </div>
  {/if}
  <div class="tool" style:left="6px"><HowToPlay {edge} /></div>
  <div class="tool" style:right="6px">
    <button class="button icon" aria-label="Skip or end" onclick={() => (stopping = true)}><Flag size={20} /></button>
  </div>
  {#if pov.stage === 'CHOOSE' && pov.owner}<div class="offer">
      <Offer {pov} mirrored={edge === 'top'} />
    </div>{/if}
</Facing>

{#if stopping}
  <Dialog title="This game" {edge} onclose={() => (stopping = false)} width={400}>
    {#if pov.may('SKIP')}
      <button class="button" data-about={pov.id} onclick={() => stop('skip-owner')}>
        <span class="clip">Skip {pov.owner?.name}</span>
      </button>
    {/if}
    <HoldButton onhold={() => stop('end-pov')}>End the game</HoldButton>
  </Dialog>
{/if}

<style>
  .band {
    position: absolute;
    inset: auto 62px 0;
    display: flex;
    gap: 8px;
    align-items: center;
    height: var(--band);
  }

  .words {
    flex: 1 1 0;
    min-width: 0;
  }

  .words:only-child {
    text-align: center;
  }

  .band > :global(button) {
    min-height: max(var(--touch), 2.5em);
    padding: 0 0.9em;
  }

  .band :global(.ends) {
    height: calc(100% - 10px);
    max-height: max(48px, 3em);
  }

  .band > :global(.primary) {
    padding: 0 1.4em;
  }

  .far {
    position: absolute;
    inset: auto 62px var(--band);
    display: flex;
    gap: 0.6em;
    height: var(--far);
    font-size: max(13px, 0.85em);
  }

  .far div {
    display: grid;
    flex: 1;
    grid-template: 100% / 100%;
    min-width: 0;
  }

  .tool {
    position: absolute;
    bottom: 56px;
    color: var(--muted);
  }

  .offer {
    position: absolute;
    inset: calc(50% + 2em) max(62px, var(--side-margin)) auto;
  }

  @container (max-width: 500px) {
    .far > :global(.plaque) {
      display: none;
    }
  }

  @container (orientation: portrait) {
    .band {
      flex-wrap: wrap;
      place-content: center;
      text-align: center;
    }

    .words {
      flex-basis: 100%;
    }

    .offer {
      inset: calc(50% + 0.6em) max(56px, var(--side-margin)) auto;
    }
  }
</style>
