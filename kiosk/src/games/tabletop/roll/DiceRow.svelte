<script lang="ts">
  let { onroll }: { onroll: (die: string) => void } = $props();

  const OUTLINES = {
    d4: 'M12 2l10 19H2zM12 2v13M2 21l10-6 10 6',
    d6: 'M3 7h14v14H3zM3 7l4-4h14v14l-4 4M17 7l4-4',
    d8: 'M12 1l10 11-10 11L2 12zM2 12l10 3 10-3M12 1v22',
    d10: 'M12 1l10 10v3l-10 9-10-9v-3zM12 1l5 13-5 3-5-3zM2 14h5M17 14h5M12 17v6',
    d12: 'M12 1l7 2.5 3.5 5.5v6L19 20.5 12 23l-7-2.5L1.5 15V9L5 3.5zM12 6l6 4.5-2.3 6.5H8.3L6 10.5zM12 1v5',
    d20: 'M12 1l10 5.5v11L12 23 2 17.5v-11zM12 6l6 10H6zM2 6.5L12 6l10 .5L18 16l-6 7-6-7z',
    'd%': 'M7 2l6 6-6 7-6-7zM17 9l6 6-6 7-6-7zM7 2v13M17 9v13',
  };
</script>

<div role="group" aria-label="Roll a die">
  {#each Object.entries(OUTLINES) as [die, outline] (die)}
    <button data-once class="button quiet" onclick={() => onroll(die)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg>{die}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }

  button {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    min-width: 0;
    padding: 4px 0 2px;
    font-size: 13px;
  }

  svg {
    width: 26px;
    fill: #d9ae5422;
    stroke: var(--brass);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
</style>
