<!-- Asks for the DM's PIN on the panel. It counts for five minutes, or until the settings are closed. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { useTable } from '../../link/table.svelte';
  import TextSheet from '../../ui/TextSheet.svelte';

  const table = useTable();
  let asking = $state(false);

  function unlock(pin: string): Promise<string | undefined> {
    return table.http.post('/api/table/unlock', { pin }).then(
      () => undefined,
      (error: Error) => error.message,
    );
  }
</script>

<button class="button primary" onclick={() => (asking = true)}><Lock size={18} />Enter the PIN</button>
{#if asking}
  <TextSheet title="The DM's PIN" kind="pin" action="Unlock" onsubmit={unlock} onclose={() => (asking = false)} />
{/if}
