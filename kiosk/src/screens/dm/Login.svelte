<script lang="ts">
  import { keepKey } from '../../link/keys';
  import { useTable } from '../../link/table.svelte';
  import PinForm from './PinForm.svelte';

  const table = useTable();
  const door = $derived(table.view.get('door'));
  const knock = $derived(table.view.get('knock'));

  const enter = ({ key }: { key: string }): void => table.useKey(keepKey('dm', key));
  const ask = (): void => void table.send({ action: 'ask-to-be-dm' });
</script>

{#if door?.hasPin}
  <p>Enter the DM's PIN.</p>
  <PinForm label="PIN" action="Enter" path="/api/dm/login" ondone={enter} />
{:else if knock && !knock.turnedDown}
  <p>
    {door?.hadDm
      ? "The DM's page now shows this code, if it is open. Ask them to click Approve."
      : "The table's screen now shows this code. Tap Approve there."}
  </p>
  <output aria-label="Code">{knock.code}</output>
{:else if door?.choosingPin && !knock}
  <p role="status">The first DM is choosing a PIN. This page will ask for it as soon as there is one.</p>
  <button class="button quiet" onclick={ask}>Ask to be let in without it</button>
{:else if !door?.hadDm && table.view.get('appliance')?.showsCode}
  <p>To be this box's DM, type the code that its screen shows.</p>
  <PinForm label="Code" action="Enter" path="/api/dm/claim" codeWith={{}} ondone={enter} />
  <button class="button quiet" onclick={ask}>It shows no code</button>
{:else}
  {#if knock}<p class="problem" role="alert">You were turned down.</p>{/if}
  <p>{door?.hadDm ? 'This box has a DM, who can let you in.' : 'This box has no DM yet.'}</p>
  <button class="button primary" onclick={ask}>Be the DM</button>
{/if}
{#if door?.hadDm}
  <details class="muted">
    <summary>Locked out?</summary>
    {#if table.view.get('appliance')}
      Unplug the box and put its card in a computer. In the file centerpiece.txt, take the # off the line “reset-dm-pin
      = yes”. Start the box again. Your games are kept.
    {:else}
      Open the DM link that Centerpiece printed, or run “centerpiece reset-dm” on its computer.
    {/if}
  </details>
{/if}

<style>
  summary {
    line-height: var(--touch);
    cursor: pointer;
  }

  output {
    font-weight: 700;
    font-size: 3.5em;
    letter-spacing: 0.2em;
  }
</style>
