<script lang="ts">
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import House from '@lucide/svelte/icons/house';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Settings from '@lucide/svelte/icons/settings';
  import Users from '@lucide/svelte/icons/users';
  import { gameNamed, games } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import MuteButton from '../../sound/MuteButton.svelte';
  import type { Edge } from '../../ui/edges';
  import HoldButton from '../../ui/HoldButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    edge: Edge;
    onopen: (sheet: 'join' | 'seats' | 'settings') => void;
    onclose: () => void;
  }

  let { edge = $bindable(), onopen, onclose }: Props = $props();
  const table = useTable();
  const current = $derived(gameNamed(table.game));

  function switchTo(game: string | null): void {
    void table.send({ action: 'switch-game', game });
    onclose();
  }

  function pullUpSelector(): void {
    void table.send({ action: 'pull-up-selector', up: true });
    onclose();
  }
</script>

<Dialog title="Menu" bind:edge {onclose} width={520}>
  <div class="tiles">
    <button class="button" onclick={() => onopen('join')}><QrCode size={28} />Join</button>
    <button class="button" onclick={() => onopen('seats')}><Users size={28} />Seats</button>
    {#if table.me?.role === 'TABLE'}
      <button class="button" onclick={() => onopen('settings')}><Settings size={28} />Settings</button>
    {/if}
    {#each games.filter((game) => game !== current) as game (game.name)}
      {#if current}
        <HoldButton onhold={() => switchTo(game.name)}><game.icon size={28} />{game.title}</HoldButton>
      {:else}
        <button class="button" onclick={() => switchTo(game.name)}><game.icon size={28} />{game.title}</button>
      {/if}
    {/each}
    <MuteButton labelled />
    {#if current}
      <button class="button" onclick={pullUpSelector}><Fingerprint size={28} />Who goes first?</button>
      <HoldButton onhold={() => switchTo(null)}><House size={28} />Leave {current.title}</HoldButton>
    {/if}
  </div>
</Dialog>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }

  .tiles :global(button) {
    flex-direction: column;
    gap: 4px;
    height: 108px;
    padding: 0;
  }

  .tiles :global(svg) {
    color: var(--brass);
  }
</style>
