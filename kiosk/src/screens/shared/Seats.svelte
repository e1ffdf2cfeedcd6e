<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import HoldButton from '../../ui/HoldButton.svelte';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextSheet from '../../ui/TextSheet.svelte';

  let { edge = 'bottom', onclose }: { edge?: Edge; onclose: () => void } = $props();
  const table = useTable();
  let chosenId = $state<string>();
  let typing = $state<'add' | 'rename'>();
  const chosen = $derived(table.view.get('seat/', chosenId));
  const trusted = $derived(table.me?.role !== 'SPARE_TABLE');

  async function name(text: string): Promise<string | undefined> {
    const renaming = typing === 'rename' && chosen;
    const reply = await table.ask(
      renaming ? { action: 'rename-seat', seat: renaming.id, name: text } : { action: 'add-seat', name: text },
    );
    return reply.message;
  }
</script>

<Dialog title="Seats" bind:edge {onclose} width={760}>
  <div class="seats">
    {#each table.seats as seat (seat.id)}
      <button
        class="button"
        aria-pressed={seat.id === chosenId}
        onclick={() => (chosenId = seat.id === chosenId ? undefined : seat.id)}
      >
        <SeatBadge {seat} away={seat.hasPhone && !seat.online} /><span class="clip">{seat.name}</span>
      </button>
    {/each}
  </div>
  {#if chosen}
    <p class="muted">
      {chosen.name}
      {chosen.hasPhone
        ? chosen.online
          ? 'is on a phone.'
          : 'has a phone that is asleep or away.'
        : 'has no phone. One that joins under this name takes the seat.'}
    </p>
    <div class="row">
      <button class="button" onclick={() => (typing = 'rename')}>Rename</button>
      {#if chosen.hasPhone && trusted}
        <button class="button" onclick={() => table.send({ action: 'release-phone', seat: chosen.id })}>
          Unlink phone
        </button>
      {/if}
      <HoldButton onhold={() => table.send({ action: 'remove-seat', seat: chosen.id })}>Remove</HoldButton>
    </div>
  {:else}
    <p class="muted">
      {table.seats.length
        ? 'Tap a name to change it.'
        : 'Nobody is seated yet. Phones join by QR code; add anyone else here.'}
    </p>
    <div class="row">
      <button class="button primary" onclick={() => (typing = 'add')}><Plus size={20} />Add a player</button>
      {#if trusted}
        <HoldButton onhold={() => table.send({ action: 'new-night' })}>New night</HoldButton>
        <span class="muted">clears seats and scores</span>
      {/if}
    </div>
  {/if}
</Dialog>
{#if typing}
  <TextSheet
    title="Name"
    value={typing === 'rename' ? chosen?.name : ''}
    {edge}
    onsubmit={name}
    onclose={() => (typing = undefined)}
  />
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 6px;
  }

  .seats button {
    justify-content: start;
    padding: 0 8px;
  }
</style>
