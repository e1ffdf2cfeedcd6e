<script lang="ts">
  import { gameSettings, type SettingsTab } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import Lazy from '../../ui/Lazy.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  let { edge = 'bottom', onclose }: { edge?: Edge; onclose: () => void } = $props();
  const table = useTable();
  const own: SettingsTab[] = [{ title: 'Access', screens: ['dm'], load: () => import('../dm/Access.svelte') }];
  const tabs = [...gameSettings, ...own].filter((tab) => tab.screens.some((screen) => screen === table.screen));
  let shown = $state.raw(tabs[0]);
</script>

<Sheet title="Settings" bind:edge {onclose} width={780}>
  <div class="row" role="tablist">
    {#each tabs as tab (tab.title)}
      <button class="button quiet" role="tab" aria-selected={tab === shown} onclick={() => (shown = tab)}>
        {tab.title}
      </button>
    {/each}
  </div>
  <div class="page stack" role="tabpanel" aria-label={shown?.title}>
    {#if shown}<Lazy load={shown.load} props={{}} />{/if}
  </div>
</Sheet>

<style>
  .page {
    min-height: min(400px, 100cqh - 162px);
  }
</style>
