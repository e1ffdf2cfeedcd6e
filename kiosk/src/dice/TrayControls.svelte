<!-- The tray's result and its buttons, for someone on one edge. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { degreesToFace, type Edge } from '../ui/edges';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import type { DieKind } from '../protocol/tray';
  import type { Tray } from './tray.svelte';
  import { KINDS } from './trayLayout';

  let { tray, edge = 'bottom' }: { tray: Tray; edge?: Edge } = $props();
  let choosing = $state(false);
  const dice = $derived(tray.view?.dice ?? []);
</script>

<div class="controls">
  <p role="status" aria-label="Result">
    {#if tray.result}<strong class={{ long: tray.result.length > 3 }}>{tray.result}</strong>{:else if !tray.rolling}Tap
      or flick to throw{/if}
  </p>
  <div>
    <button class="button icon" aria-label="Choose dice" onclick={() => (choosing = true)}>
      <Dices size="1.3em" />
    </button>
    <button
      class="button icon"
      aria-label="Let all dice go"
      disabled={!dice.some((die) => die.held)}
      onclick={() => tray.hold(null, false)}
    >
      <LockOpen size="1.2em" />
    </button>
    <button class="button primary" onclick={() => tray.throw(degreesToFace(edge) / 360)}>Throw</button>
  </div>
</div>
{#if choosing}
  <Dialog title="Dice in the tray" {edge} onclose={() => (choosing = false)} width={560}>
    <div class="kinds">
      {#each Object.entries(KINDS) as [kind, label] (kind)}
        <Stepper
          {label}
          value={dice.filter((die) => die.kind === kind).length}
          min={0}
          max={20}
          onchange={(_, count) => tray.table.send({ action: 'add-tray-dice', kind: kind as DieKind, count })}
        />
      {/each}
    </div>
    <p class="muted">After a throw, tap a die to hold it.</p>
    <button class="button primary" onclick={() => (choosing = false)}>Ready</button>
  </Dialog>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .controls p {
    display: grid;
    flex: 1 1 5em;
    place-items: center;
    height: 3em;
    line-height: 1.1;
  }
  strong {
    color: var(--brass-light);
    font-size: 2.8em;
    font-weight: 900;
    line-height: 1;
  }
  .long {
    font-size: 1.2em;
  }
  .controls div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }
  .controls button {
    min-width: max(var(--touch), 2.6em);
    min-height: max(var(--touch), 2.6em);
  }
  .controls .primary {
    flex: 1 0 5em;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 6px 28px;
  }
</style>
