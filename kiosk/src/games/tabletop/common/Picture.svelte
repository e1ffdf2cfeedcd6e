<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { loadPicture } from './pictures';

  const RETRY_MS = 2000;
  let { path, alt }: { path: string; alt: string } = $props();
  const table = useTable();
  let loaded = $state<{ path: string; url: string }>();

  $effect(() => {
    const wanted = path;
    let stopped = false;
    async function load(): Promise<void> {
      const url = stopped ? null : await loadPicture(table, wanted);
      if (stopped) return;
      if (url) loaded = { path: wanted, url };
      else setTimeout(load, RETRY_MS);
    }
    void load();
    return () => (stopped = true);
  });
</script>

{#if loaded?.path === path}<img src={loaded.url} {alt} draggable="false" />{/if}
