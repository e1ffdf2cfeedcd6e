<!-- The DM's half of an update: the upload. UpdatePrompt is the panel's. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { useTable } from '../../link/table.svelte';
  import PinForm from '../dm/PinForm.svelte';
  import { Errand } from './errand.svelte';
  import { maker } from './maker';

  const table = useTable();
  const errand = new Errand();
  const update = $derived(table.view.get('box-status')?.status.update);
  let picker = $state<HTMLInputElement>();
  let sent = $state(0);

  function send(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    sent = 0;
    if (file) void errand.run(() => table.http.upload('/api/dm/update', file, (fraction) => (sent = fraction)));
  }
</script>

{#if update}
  <h3>This box runs version {update.running}</h3>
  {#if update.stage === 'OFFERED'}
    {const byCode = $derived(table.view.get('appliance')?.showsCode)}
    <p role="status">
      Version {update.offer?.version} is ready. To install it,
      {#if byCode}type the code that the box's screen shows.{:else}hold <b>Update</b> on the box's panel.{/if}
    </p>
    <p class="muted">{maker(update)}</p>
    {#if byCode}
      <PinForm label="Code" action="Update" path="/api/dm/update/confirm" codeWith={{ offer: update.offer?.id }} />
    {/if}
    <div class="row">
      <button class="button" onclick={() => errand.run(() => table.http.post('/api/box/update/cancel'))}>Cancel</button>
    </div>
  {:else if update.stage !== 'IDLE'}
    <p role="status">Installing version {update.offer?.version}. This page comes back by itself in a few minutes.</p>
    <progress aria-label="Progress"></progress>
  {:else if errand.busy}
    <p role="status">{sent < 1 ? 'Sending the file to the box…' : 'Checking the file…'}</p>
    <progress value={sent} aria-label="Progress"></progress>
  {:else}
    <p>
      While you have internet, download the newest release's <b>.jar</b> file from where you got Centerpiece. Then join
      the box's Wi-Fi and choose it here.
      {update.signedOnly
        ? 'This box takes only a file that its makers have signed.'
        : 'An update is a program, and this box cannot tell who made one, so take it from nowhere else.'}
    </p>
    <p class="muted">The box backs up first. If the new version does not start, the box goes back to this one.</p>
    <div class="row">
      <button class="button primary" onclick={() => picker?.click()}><Upload size={18} />Choose the file</button>
      <input
        bind:this={picker}
        type="file"
        hidden
        aria-label="Update: file"
        onchange={(event) => send(event.currentTarget)}
      />
    </div>
    {#if update.outcome && !errand.problem}<p>{update.outcome}</p>{/if}
  {/if}
  {#if errand.problem}<p class="problem" role="alert">{errand.problem}</p>{/if}
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--brass);
  }
</style>
