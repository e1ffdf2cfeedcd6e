<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { useTable } from '../../../link/table.svelte';
  import type { CampaignView } from '../../../protocol/tabletop';
  import IconButton from '../desk/IconButton.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
  const table = useTable();
  const { id, name, open, scenes } = $derived(campaign);

  async function rename(field: HTMLInputElement): Promise<void> {
    await table.send({ action: 'rename-campaign', campaign: id, name: field.value });
    field.value = name;
  }
</script>

<li aria-label={name}>
  <input class="field" aria-label="Name of {name}" value={name} onchange={(event) => rename(event.currentTarget)} />
  <span class="muted">{scenes} {scenes === 1 ? 'scene' : 'scenes'}</span>
  <button class="button" aria-pressed={open} onclick={() => table.send({ action: 'open-campaign', campaign: id })}>
    {open ? 'Playing' : 'Open'}
  </button>
  <IconButton
    label="Delete {name}"
    icon={Trash2}
    disabled={open}
    onclick={() => table.send({ action: 'remove-campaign', campaign: id })}
  />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr 84px 96px auto;
    gap: 8px;
    align-items: center;
  }
</style>
