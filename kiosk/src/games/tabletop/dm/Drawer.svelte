<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { openCampaign } from '../common/open-campaign';
  import Campaigns from '../campaign/Campaigns.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import { DM_TABS } from './features';

  let { shown }: { shown: boolean } = $props();
  const table = useTable();
  const campaign = $derived(openCampaign(table));
  const desk = useDesk();
  const open = $derived(desk.tab);
</script>

<aside aria-label="Drawer" style:display={shown ? null : 'none'}>
  <Campaigns />
  <div role="tablist">
    {#each DM_TABS as tab (tab.title)}
      <button class="button quiet" role="tab" aria-selected={tab.title === open} onclick={() => (desk.tab = tab.title)}>
        <tab.icon size={20} />{tab.title}
      </button>
    {/each}
  </div>
  <!-- All stay mounted, so that work under way survives a look elsewhere. -->
  {#each DM_TABS as tab (tab.title)}
    <div class={{ pane: tab.title === open }} role="tabpanel" aria-label={tab.title} hidden={tab.title !== open}>
      {#key campaign}<tab.page />{/key}
    </div>
  {/each}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: drawer;
    width: 292px;
    border-right: 1px solid var(--line);
  }

  [role='tablist'] {
    display: flex;
    padding: 6px 2px 0;
  }

  button {
    flex: 1 0 auto;
    min-width: 0;
    flex-direction: column;
    gap: 0;
    padding: 5px 0 3px;
    font-size: 11px;
  }

  .pane {
    flex: 1;
    overflow-y: auto;
  }
</style>
