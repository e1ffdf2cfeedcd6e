<!-- What every screen may have to say: the link is down, a refusal, or that the box cannot save. -->
<script lang="ts">
  import { describeAll } from '../link/describe';
  import { useTable } from '../link/table.svelte';
  import type { Edge } from './edges';
  import Facing from './Facing.svelte';
  import { openSheets } from './openSheets';
  import { worded } from '../link/words';

  const TOAST_MS = 6000;
  /** A reconnect quicker than this is not worth a flicker. */
  const GRACE_MS = 700;
  const ADVICE_MS = 8000;
  /** An answer that comes sooner than this looks instant. */
  const SLOW_MS = 200;
  const table = useTable();
  const edges: Edge[] = table.screen === 'table' ? ['bottom', 'top'] : ['bottom'];
  const health = $derived(table.view.get('health'));
  let home = $state<HTMLElement>();
  let down = $state(false);
  let stuck = $state(false);
  let slow = $state(false);
  const isWaiting = $derived(table.waiting.length > 0);
  // The panel waits only for the card, and has shown the change already.
  const waiting = $derived(
    isWaiting && (down || (slow && table.screen !== 'table')) ? `Waiting: ${describeAll(table.waiting)}` : '',
  );

  $effect(() => {
    slow = false;
    if (!isWaiting) return;
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    down = stuck = false;
    if (table.up || table.turnedAway) return;
    const timers = [setTimeout(() => (down = true), GRACE_MS), setTimeout(() => (stuck = true), ADVICE_MS)];
    return () => timers.forEach(clearTimeout);
  });

  $effect(() => {
    if (!table.toast) return;
    const timer = setTimeout(() => (table.toast = null), TOAST_MS);
    return () => clearTimeout(timer);
  });

  /** Only what is inside the top sheet can be pressed, and only a popover opened after that sheet shows above it. */
  function raise(layer: HTMLElement): void {
    const parent = [...openSheets].at(-1) ?? home;
    if (layer.parentElement !== parent) parent?.append(layer);
    if (!('showPopover' in layer)) return;
    layer.hidePopover();
    if (table.toast || down || waiting || health?.saving === false || health?.notice) layer.showPopover();
  }
</script>

<div bind:this={home}>
  <div class="layer" popover="manual" {@attach raise}>
    {#each edges as edge (edge)}
      <Facing {edge} layer="var(--layer-notice)">
        <div class="notices {table.screen}" role="status">
          {#if down}
            <p class="strip">Reconnecting to the box…</p>
          {:else if health?.saving === false}
            <p class="strip">The box cannot save. Is its card full? Play goes on, and it keeps trying.</p>
          {/if}
          {#if waiting}<p class="pending">{waiting}</p>{/if}
          {#if stuck && table.screen === 'player'}
            <p class="toast">
              The box is not answering. Check that this phone is on the box's Wi-Fi. Then turn off mobile data, any VPN
              and iCloud Private Relay, and scan the code again.
            </p>
          {/if}
          {#if health?.words}
            <p class="toast">
              {worded(health.words)}<button class="button" onclick={() => table.send({ action: 'dismiss-notice' })}>
                OK
              </button>
            </p>
          {/if}
          {#if table.toast}
            {const { text, action } = $derived(table.toast)}
            <p class="toast">
              {text}
              {#if action}
                <button class="button" onclick={() => (action.run(), (table.toast = null))}>{action.label}</button>
              {/if}
            </p>
          {/if}
        </div>
      </Facing>
    {/each}
  </div>
</div>

<style>
  .layer {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }

  .layer .notices {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    flex-direction: column;
    gap: 8px;
    align-items: center;
    pointer-events: none;
  }

  /* Text that faces someone lies along their own edge. */
  .layer .table {
    inset: auto 0 0;
    flex-direction: column-reverse;
  }

  /* The top of the DM's map holds the tool's options. */
  .layer .dm {
    inset: 0;
  }

  .dm .toast {
    margin: 0 0 16px;
  }

  .dm .toast:not(.toast + .toast) {
    margin-top: auto;
  }

  .strip {
    align-self: stretch;
    padding: 2px 8px;
    background: var(--brass);
    color: var(--ink);
    font-size: 14px;
    font-weight: 700;
    text-align: center;
  }

  .pending {
    max-width: min(560px, 72%);
    margin-top: 2px;
    padding: 1px 12px;
    border: 1px dashed var(--brass);
    border-radius: 12px;
    background: var(--surface);
    color: var(--brass-light);
    font-size: 13px;
    text-align: center;
  }

  .toast {
    display: flex;
    gap: 16px;
    align-items: center;
    max-width: min(560px, 92cqw);
    margin: 64px 0;
    padding: 10px 18px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }

  button {
    pointer-events: auto;
  }
</style>
