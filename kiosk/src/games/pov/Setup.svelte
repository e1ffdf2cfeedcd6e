<!-- Setting up, on a table screen. -->
<script lang="ts">
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import Layers from '@lucide/svelte/icons/layers';
  import Lock from '@lucide/svelte/icons/lock';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../../link/table.svelte';
  import type { PovMode, PovSetupView } from '../../protocol/pov';
  import type { Edge } from '../../ui/edges';
  import Dialog from '../../ui/Dialog.svelte';
  import TextSheet from '../../ui/TextSheet.svelte';
  import DeckList from './decks/DeckList.svelte';
  import Gathering from './Gathering.svelte';
  import Lineup from './Lineup.svelte';
  import { MODES } from './looks';
  import { worded } from '../../link/words';

  let { setup, edge }: { setup: PovSetupView; edge: Edge } = $props();
  const table = useTable();
  const decks = $derived(table.view.get('pov-decks'));
  const locked = $derived(table.view.get('box')?.mayChange === false);
  let sheet = $state<'name' | 'deck'>();
  const close = (): void => (sheet = undefined);
</script>

<Gathering>
  <div class="line">
    {#each Object.entries(MODES) as [mode, { title, blurb }] (mode)}
      <button
        class="button mode"
        aria-pressed={mode === setup.mode}
        onclick={() => table.send({ action: 'set-pov-mode', mode: mode as PovMode })}
      >
        <b>{title}</b><small>{blurb}</small>
      </button>
    {/each}
  </div>
  <Lineup {setup} movable />
  <div class="line">
    <button class="button" onclick={() => (sheet = 'name')}><Plus size="1.1em" />Add a player with no phone</button>
    <button class="button" disabled={locked} onclick={() => (sheet = 'deck')}>
      {#if locked}<Lock size="1.1em" aria-label="Behind the PIN" />{:else}<Layers size="1.1em" />{/if}<span
        class="clip"
      >
        Deck: {decks?.decks.find((deck) => deck.id === decks.chosen)?.name}
      </span>
    </button>
  </div>
  <div class="line start">
    {#if setup.drawObstacleWords}
      <p class="muted">{worded(setup.drawObstacleWords)}</p>
    {:else}
      <button
        class="button"
        disabled={!!setup.obstacle}
        onclick={() => table.send({ action: 'start-pov', draw: false })}
      >
        {setup.obstacleWords ? worded(setup.obstacleWords) : 'Start as listed'}
      </button>
      <button class="button primary" onclick={() => table.send({ action: 'start-pov', draw: true })}>
        <Fingerprint size="1.2em" />{setup.mode === 'TEAMS' ? 'Draw teams and start' : 'Draw who starts'}
      </button>
    {/if}
  </div>
</Gathering>

{#if sheet === 'name'}
  <TextSheet
    title="Name"
    {edge}
    onsubmit={async (name) => (await table.ask({ action: 'add-seat', name })).message}
    onclose={close}
  />
{:else if sheet === 'deck'}
  <Dialog title="Deck" {edge} onclose={close}><DeckList /></Dialog>
{/if}

<style>
  .line {
    display: flex;
    gap: 0.6em;
  }

  .line > * {
    flex: 1 1 0;
    min-height: max(var(--touch), 2.4em);
    padding: 0 0.4em;
    line-height: 1.15;
  }

  .line .mode {
    flex-direction: column;
    gap: 0;
    min-height: 3.5em;
  }

  b {
    font: 1.2em var(--font-display);
  }

  .start > * {
    min-height: max(var(--touch), 2.9em);
  }

  p {
    display: grid;
    place-items: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
</style>
