<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';

  const AMBIENTS = [
    ['DAY', 'Day'],
    ['DIM', 'Dim'],
    ['DARK', 'Dark'],
  ] as const;
  const desk = useDesk();
  const now = $derived(desk.table.view.get('lighting')?.ambient);
</script>

<div class="line" role="group" aria-label="The scene's own light">
  {#each AMBIENTS as [ambient, name] (ambient)}
    <button
      class="button grow"
      aria-pressed={ambient === now}
      onclick={() => desk.send({ action: 'set-lighting', ambient })}
    >
      {name}
    </button>
  {/each}
</div>
