<!-- A phone has joined the Wi-Fi and not the game. It is no sheet, because the others are playing. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Facing from '../../ui/Facing.svelte';
  import { STRAY_ADVICE } from '../../ui/JoinCodes.svelte';

  const table = useTable();
  const strays = $derived(table.view.get('wifi')?.strays ?? 0);
  let told = $state(0);

  $effect(() => {
    if (strays < told) told = strays;
  });
</script>

{#if strays > told}
  {#each ['bottom', 'top'] as const as edge (edge)}
    <Facing {edge} layer="var(--layer-chrome)">
      <p role="status">{STRAY_ADVICE}<button class="button" onclick={() => (told = strays)}>OK</button></p>
    </Facing>
  {/each}
{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 64px;
    display: flex;
    gap: 16px;
    align-items: center;
    max-width: min(620px, 92cqw);
    margin: auto;
    padding: 10px 18px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  button {
    flex: none;
  }
</style>
