<!-- The table's own part of the DM's top bar: the game switch, who is connected, and settings. -->
<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import Users from '@lucide/svelte/icons/users';
  import { games } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import JoinCodes from '../../ui/JoinCodes.svelte';
  import Seats from '../shared/Seats.svelte';
  import Settings from '../shared/Settings.svelte';

  const MAX_BADGES = 5;
  const table = useTable();
  const online = $derived(table.seats.filter((seat) => seat.online));
  let sheet = $state<'seats' | 'join' | 'settings'>();
  const close = (): void => (sheet = undefined);
</script>

<div class="bar">
  <button
    class="button quiet seats"
    aria-label="Seats: {online.length} connected"
    title={online.map((seat) => seat.name).join(', ') || 'Nobody is connected'}
    onclick={() => (sheet = 'seats')}
  >
    {#each online.slice(0, MAX_BADGES) as seat (seat.id)}<SeatBadge {seat} />{:else}<Users size={20} />{/each}
    {#if online.length > MAX_BADGES}+{online.length - MAX_BADGES}{/if}
  </button>
  <select
    class="field"
    aria-label="On the table"
    title="On the table"
    value={table.game ?? ''}
    onchange={(event) => table.send({ action: 'switch-game', game: event.currentTarget.value || null })}
  >
    <option value="">No game</option>
    {#each games as game (game.name)}<option value={game.name}>{game.title}</option>{/each}
  </select>
  <button class="button icon quiet" aria-label="Join" title="Join" onclick={() => (sheet = 'join')}>
    <QrCode size={20} />
  </button>
  <button class="button icon quiet" aria-label="Settings" title="Settings" onclick={() => (sheet = 'settings')}>
    <SettingsIcon size={20} />
  </button>
</div>

{#if sheet === 'seats'}
  <Seats onclose={close} />
{:else if sheet === 'join'}
  <Dialog title="Join" onclose={close} width={680}><JoinCodes /></Dialog>
{:else if sheet === 'settings'}
  <Settings onclose={close} />
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    gap: 2px;
    align-items: center;
  }

  .seats {
    gap: 1px;
    padding: 0 8px;
    font-size: 12px;
  }

  select {
    width: auto;
  }
</style>
