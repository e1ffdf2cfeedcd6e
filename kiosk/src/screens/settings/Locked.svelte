<!-- What is left of the box's settings while the DM has them locked. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { useTable } from '../../link/table.svelte';
  import HoldButton from '../../ui/HoldButton.svelte';
  import TextSheet from '../../ui/TextSheet.svelte';
  import { isBox } from './tabs';

  const table = useTable();
  let asking = $state(false);

  function unlock(pin: string): Promise<string | undefined> {
    return table.http.post('/api/table/unlock', { pin }).then(
      () => undefined,
      (error: Error) => error.message,
    );
  }
</script>

<p>The DM has locked these settings.</p>
<div class="row">
  <button class="button primary" onclick={() => (asking = true)}><Lock size={18} />Enter the PIN</button>
  {#if isBox(table)}
    <button class="button" onclick={() => table.send({ action: 'restore-hotspot' })}>Restore hotspot</button>
    <HoldButton onhold={() => table.send({ action: 'shut-down' })}>Shut down</HoldButton>
  {/if}
</div>
{#if asking}
  <TextSheet title="The DM's PIN" kind="pin" action="Unlock" onsubmit={unlock} onclose={() => (asking = false)} />
{/if}
