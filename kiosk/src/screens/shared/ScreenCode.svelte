<script lang="ts">
  import { useTable } from '../../link/table.svelte';

  let { label }: { label: string } = $props();
  const table = useTable();
  const code = $derived(table.view.get('screen-code')?.code);
</script>

{#if code}
  <p>
    <strong>{label}</strong>
    <output aria-label="Code">{code.slice(0, 3)} {code.slice(3)}</output>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: center;
    justify-content: center;
  }

  strong {
    color: var(--brass-light);
    font-size: 1.2em;
  }

  output {
    font-weight: 700;
    font-size: 2.6em;
    letter-spacing: 0.12em;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
