<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import Lazy from '../../ui/Lazy.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Locked from '../settings/Locked.svelte';
  import { tabsFor } from '../settings/tabs';

  let { edge = 'bottom', onclose }: { edge?: Edge; onclose: () => void } = $props();
  const table = useTable();
  const tabs = $derived(tabsFor(table));
  const box = $derived(table.view.get('box'));
  let picked = $state<string>();
  const shown = $derived(tabs.find((tab) => tab.title === picked) ?? tabs[0]);

  function close(): void {
    if (box?.pinTyped && table.screen === 'table') void table.send({ action: 'relock-panel' });
    onclose();
  }
</script>

<Dialog title="Settings" bind:edge onclose={close} width={table.screen === 'dm' ? 1040 : 860}>
  <div class="row" role="tablist">
    {#each tabs as tab (tab.title)}
      <button class="button quiet" role="tab" aria-selected={tab === shown} onclick={() => (picked = tab.title)}>
        {tab.title}
      </button>
    {/each}
  </div>
  <div class="page stack" role="tabpanel" aria-label={shown?.title}>
    {#if shown?.lockable && !box?.mayChange}
      <Locked />
    {:else if shown}
      <Lazy load={shown.load} props={{}} />
    {/if}
  </div>
</Dialog>

<style>
  [role='tablist'] {
    gap: 2px;
  }

  [role='tab'] {
    padding: 0 0.65em;
  }

  .page {
    min-height: min(400px, 100cqh - 162px);
  }
</style>
