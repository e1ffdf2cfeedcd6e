<!-- Shows a component that is loaded on demand. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { useTable } from '../link/table.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();
  const table = useTable();
  // In two steps, so that a parent that hands over the same function again does not have the component made anew.
  const loader = $derived(load);
  const loading = $derived(loader());
  let failed = $state(false);

  $effect(() => void loading.catch(() => (failed = true)));

  // A browser remembers a failed import, so only a reload tries it again.
  $effect(() => {
    if (!failed || !table.up) return;
    const timer = setTimeout(() => location.reload(), 1000);
    return () => clearTimeout(timer);
  });
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <span class="screen-reader-only">Loading</span>
{/await}
