<!-- The open campaign's name, and the sheet that it opens. -->
<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import { useTable } from '../../../link/table.svelte';
  import ArchiveButtons from '../../../ui/ArchiveButtons.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { byName } from '../common/search';
  import CampaignRow from './CampaignRow.svelte';

  const table = useTable();
  const all = $derived(table.view.all('campaign/').sort((a, b) => byName(a.name, b.name)));
  const open = $derived(all.find((campaign) => campaign.open));
  const binned = $derived(table.view.get('binned-campaign')?.campaigns ?? []);
  let discarding = $state<string>();
  let shown = $state(false);
  let name = $state('');

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = name;
    // Emptied at once, so that a second Enter does not make a second campaign.
    name = '';
    if (!(await table.send({ action: 'add-campaign', name: typed })).ok) name ||= typed;
  }
</script>

<button class="button quiet current" aria-label="Campaigns" title="Campaigns" onclick={() => (shown = true)}>
  <LibraryBig size={20} /><span class="clip">{open?.name}</span><small class="muted">Campaigns</small>
</button>
{#if shown && open}
  <Dialog title="Campaigns" width={560} onclose={() => (shown = false)}>
    <ul class="rows">
      {#each all as campaign (campaign.id)}<CampaignRow {campaign} />{/each}
    </ul>
    {#if binned.length}
      <ul class="rows" aria-label="The bin">
        {#each binned as { id, name } (id)}
          <li class="line">
            {#if discarding === id}
              <button class="button problem" onclick={() => table.send({ action: 'discard-campaign', campaign: id })}>
                Yes, for good
              </button>
              <span class="grow clip">Nothing can bring {name} back.</span>
              <button class="button" onclick={() => (discarding = undefined)}>Keep it</button>
            {:else}
              <span class="grow muted clip">In the bin: {name}</span>
              <button class="button" onclick={() => table.send({ action: 'recover-campaign', campaign: id })}>
                Bring it back
              </button>
              <button class="button quiet" onclick={() => (discarding = id)}>Delete for good</button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    <form class="line" onsubmit={add}>
      <input
        class="field grow"
        aria-label="A new campaign’s name"
        placeholder="A new campaign’s name"
        required
        bind:value={name}
      />
      <button class="button">Create</button>
    </form>
    <p class="muted">
      Export saves {open.name} as one file, with its maps, sounds and secrets. Import adds a campaign from such a file.
    </p>
    <ArchiveButtons
      save={{ label: 'Export', path: `/api/campaigns/${open.id}`, fileName: `${open.name}.campaign` }}
      load={{ label: 'Import', path: '/api/campaigns', done: 'The campaign is imported.' }}
    />
  </Dialog>
{/if}

<style>
  .current.button {
    justify-content: start;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
  }

  .current :global(svg) {
    flex: none;
    color: var(--brass-light);
  }

  small {
    margin-left: auto;
    font-weight: 400;
  }

  .rows {
    gap: 8px;
  }
</style>
