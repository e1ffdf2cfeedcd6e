<!-- The panel's half of an update: the touch that confirms it, and the sign of life that passes its trial. -->
<script lang="ts">
  import { inKiosk } from '../../link/kiosk';
  import { useTable } from '../../link/table.svelte';
  import HoldButton from '../../ui/HoldButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ScreenCode from '../shared/ScreenCode.svelte';
  import { Errand } from './errand.svelte';
  import { maker } from './maker';
  import { rendererName } from './renderer';

  const table = useTable();
  const errand = new Errand();
  const update = $derived(table.view.get('box-status')?.status.update);

  $effect(() => {
    // Each snapshot may be a new daemon's. A request that is lost went with its link, and the next snapshot repeats it.
    if (inKiosk && table.snapshots) table.http.post('/api/table/up', { renderer: rendererName() }).catch(() => {});
  });
</script>

{#if update?.stage === 'OFFERED' && update.offer}
  {const offer = $derived(update.offer)}
  <Dialog title="Update the box?" width={460}>
    <p>The DM has sent version <b>{offer.version}</b>. The box has {update.running}.</p>
    <p>{maker(update)}</p>
    <p class="muted">Play pauses for a few minutes. Nothing is lost.</p>
    <ScreenCode label="Code for the DM’s page" />
    {#if errand.problem}<p class="problem" role="alert">{errand.problem}</p>{/if}
    <div class="row">
      <button class="button" onclick={() => errand.run(() => table.http.post('/api/box/update/cancel'))}>
        Not now
      </button>
      <!-- Held, because this sheet comes up unasked under the players' hands. -->
      {#key offer.id}
        <HoldButton onhold={() => errand.run(() => table.http.post('/api/table/update/confirm', { offer: offer.id }))}>
          Update
        </HoldButton>
      {/key}
    </div>
  </Dialog>
{:else if update?.stage === 'INSTALLING' || update?.stage === 'ON_TRIAL'}
  <Dialog title="Updating" width={460}>
    <p>Installing version {update.offer?.version ?? update.running}. Everything is saved.</p>
    <progress aria-label="Progress"></progress>
  </Dialog>
{/if}

<style>
  .row > :global(button) {
    flex: 1;
  }

  progress {
    width: 100%;
    accent-color: var(--brass);
  }
</style>
