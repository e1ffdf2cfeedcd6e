<!-- Backs up to a USB stick in the box, and restores from one. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Usb from '@lucide/svelte/icons/usb';
  import { useTable } from '../../link/table.svelte';
  import HoldButton from '../../ui/HoldButton.svelte';
  import { Errand } from './errand.svelte';
  import PinButton from './PinButton.svelte';

  interface Saved {
    name: string;
    bytes: number;
  }

  const table = useTable();
  const errand = new Errand();
  const stick = $derived(table.view.get('box-status')?.status.stick);
  const onPanel = $derived(table.screen === 'table');
  let found = $state.raw<Saved[]>();
  let picked = $state<string>();

  function backUp(): void {
    found = picked = undefined;
    // The panel's clock is the box's, which may be years off.
    const date = onPanel ? null : new Date().toLocaleDateString('sv');
    void errand.run(() => table.http.post('/api/box/stick/backup', { date }));
  }

  function look(): void {
    found = picked = undefined;
    void errand.run(async () => {
      found = ((await (await table.http.fetch('/api/box/stick')).json()) as { backups: Saved[] }).backups;
    });
  }

  function restore(name: string): void {
    found = picked = undefined;
    void errand.run(() => table.http.post('/api/box/stick/restore', { name }));
  }
</script>

{#if stick && stick.work !== 'NONE'}
  <p>{stick.work === 'BACKING_UP' ? 'Backing up. Play can go on.' : 'Restoring.'} Leave the stick in.</p>
  {#if stick.work === 'BACKING_UP'}
    <progress value={stick.percent} max="100" aria-label="Progress"></progress>
  {:else}
    <progress aria-label="Progress"></progress>
  {/if}
{:else if onPanel && !table.view.get('box')?.pinTyped}
  <p>A backup on a USB stick holds the DM's secrets, so making or restoring one here takes the DM's PIN.</p>
  {#if table.view.get('door')?.hasPin}
    <div class="row"><PinButton /></div>
  {:else}
    <p class="muted">There is no PIN yet. The DM sets one on the DM's page, which has these buttons too.</p>
  {/if}
{:else if picked}
  {const name = $derived(picked)}
  <p role="alert">
    Everything on the box will be replaced by what {name} holds, a box’s Wi-Fi settings too. The PIN stays.
  </p>
  <div class="row">
    <button class="button" onclick={() => (picked = undefined)}>Cancel</button>
    <HoldButton onhold={() => restore(name)}>Restore</HoldButton>
  </div>
{:else}
  <p class="muted">Plug a stick into the box. The files that are on it stay as they are.</p>
  <div class="row">
    <button class="button" disabled={errand.busy} onclick={backUp}><Usb size={18} />Back up to the stick</button>
    <button class="button" disabled={errand.busy} onclick={look}><History size={18} />Restore from the stick</button>
  </div>
  {#if errand.problem}
    <p class="problem" role="alert">{errand.problem}</p>
  {:else if found?.length}
    <div class="stack backups" role="group" aria-label="Backups on the stick">
      {#each found as { name, bytes } (name)}
        <button class="button" onclick={() => (picked = name)}>
          <span class="clip">{name}</span><span class="muted">{Math.ceil(bytes / 2 ** 20)} MB</span>
        </button>
      {/each}
    </div>
  {:else if found}
    <p>There is no backup on this stick.</p>
  {:else if stick?.outcome && !errand.busy}
    <p class={{ problem: stick.failed }}>{stick.outcome}</p>
  {/if}
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--brass);
  }

  .backups {
    gap: 4px;
  }

  .backups button {
    justify-content: space-between;
  }

  .backups .muted {
    flex: none;
  }
</style>
