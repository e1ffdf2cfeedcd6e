<!-- A stat block that is fetched as it is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import { getJson, type OpenedMonster } from './library.svelte';
  import StatBlockCard from './StatBlockCard.svelte';

  let { path, children }: { path: string; children?: Snippet<[OpenedMonster]> } = $props();
  const { http } = useTable();
</script>

{#await getJson<OpenedMonster>(http, path)}
  <p class="muted">Loading…</p>
{:then monster}
  {@render children?.(monster)}
  <StatBlockCard block={monster.block} />
{:catch error}
  <p class="problem" role="alert">{(error as Error).message}</p>
{/await}
