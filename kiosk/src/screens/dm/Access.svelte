<script lang="ts">
  import { keepKey, randomKey } from '../../link/keys';
  import { useTable } from '../../link/table.svelte';
  import { forgetDrafts } from '../../ui/drafts.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Qr from '../../ui/Qr.svelte';
  import PinForm from './PinForm.svelte';

  const table = useTable();
  const locked = $derived(!!table.view.get('box')?.locked);
  let spareLink = $state<string>();

  async function addSpare(): Promise<void> {
    try {
      const { key } = await table.http.post<{ key: string }>('/api/dm/spare-table');
      spareLink = `${table.view.get('lobby')?.joinUrl}table#key=${key}`;
    } catch (error) {
      table.say((error as Error).message);
    }
  }

  async function logOut(): Promise<void> {
    const stranger = keepKey('dm', randomKey());
    await table.send({ action: 'log-out-dm' });
    forgetDrafts();
    table.useKey(stranger);
  }
</script>

<h3>{table.view.get('door')?.hasPin ? 'Change the PIN' : 'Set a PIN'}</h3>
<p class="muted">The PIN lets a DM in from any browser. Changing it logs out the others who came in that way.</p>
<PinForm label="New PIN" action="Set PIN" path="/api/dm/pin" ondone={() => table.say('The PIN is set.')} />

{#if table.view.get('door')?.hasPin || locked}
  <Choice
    label="The box's settings on the panel"
    value={locked}
    options={[
      [false, 'Open to all'],
      [true, 'Behind the PIN'],
    ]}
    onchange={(lock) => table.send({ action: 'lock-settings', locked: lock })}
  />
{/if}

<h3>Spare table screens</h3>
<p class="muted">
  A tablet or phone can stand in for the panel. It can play, but not change settings or approve anyone.
</p>
<div class="row">
  <button class="button" onclick={addSpare}>Add a spare screen</button>
  {#each table.view.get('keyring')?.spares ?? [] as spare (spare.id)}
    <button class="button" onclick={() => table.send({ action: 'revoke-spare-table', spare: spare.id })}>
      Revoke screen {spare.number}
    </button>
  {/each}
</div>
{#if spareLink}
  <div class="spare">
    <Qr text={spareLink} label="QR code for the spare screen" />
    <p>Scan it with the spare screen. It is shown only now.<br /><a href={spareLink} target="_blank">{spareLink}</a></p>
  </div>
{/if}
<div><button class="button" onclick={logOut}>Log out of this browser</button></div>

<style>
  .spare {
    display: grid;
    grid-template-columns: 180px 1fr;
    gap: 16px;
    align-items: center;
  }

  a {
    color: var(--brass-light);
  }
</style>
