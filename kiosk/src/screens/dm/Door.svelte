<script lang="ts">
  import { keepKey } from '../../link/keys';
  import { useTable } from '../../link/table.svelte';
  import PinForm from './PinForm.svelte';

  const table = useTable();
  const knock = $derived(table.view.get('knock'));
</script>

{#if table.view.get('door')?.hasPin}
  <p>Enter the DM's PIN.</p>
  <PinForm label="PIN" action="Enter" path="/api/dm/login" ondone={({ key }) => table.useKey(keepKey('dm', key))} />
{:else if knock}
  <p>The table's screen now shows this code. Tap Approve there.</p>
  <output aria-label="Code">{knock.code}</output>
{:else}
  <p>This box has no DM yet.</p>
  <button class="button primary" onclick={() => table.send({ action: 'ask-to-be-dm' })}>Be the DM</button>
{/if}

<style>
  output {
    font-weight: 700;
    font-size: 3.5em;
    letter-spacing: 0.2em;
  }
</style>
