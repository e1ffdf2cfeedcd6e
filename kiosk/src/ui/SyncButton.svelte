<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { useTable } from '../link/table.svelte';

  const CONFIRM_MS = 900;
  const table = useTable();
  let askedAt = $state<number | null>(null);
  const confirmed = $derived(askedAt !== null && table.snapshots > askedAt);

  $effect(() => {
    if (!confirmed) return;
    const timer = setTimeout(() => (askedAt = null), CONFIRM_MS);
    return () => clearTimeout(timer);
  });

  function sync(): void {
    askedAt = table.snapshots;
    table.sync();
  }
</script>

<button
  class={['button icon', { spinning: askedAt !== null, confirmed }]}
  aria-label="Sync"
  title="Sync"
  onclick={sync}
>
  <RefreshCw size={20} />
</button>

<style>
  .spinning :global(svg) {
    animation: spin 900ms linear infinite;
  }

  .confirmed {
    border-color: var(--good);
    color: var(--good);
  }

  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
</style>
