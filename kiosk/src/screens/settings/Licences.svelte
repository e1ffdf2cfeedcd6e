<!-- The notices of all that Centerpiece holds. Each is folded away, since together they are a book. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTable } from '../../link/table.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Errand } from './errand.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const errand = new Errand();
  let parts = $state.raw<string[]>([]);
  const open = new SvelteSet<string>();

  onMount(() =>
    errand.run(async () => {
      parts = (await (await table.http.fetch('/app/notices.txt')).text()).split('\n======== ');
    }),
  );
</script>

<Dialog title="Licences" width={760} {onclose}>
  <p>{parts[0]}</p>
  {#if errand.problem}<p class="problem" role="alert">{errand.problem}</p>{/if}
  <div class="list">
    {#each parts.slice(1) as part (part)}
      {const end = $derived(part.indexOf('\n'))}
      <button class="button quiet" aria-expanded={open.has(part)} onclick={() => open.delete(part) || open.add(part)}>
        <span class="clip">{part.slice(0, end)}</span><ChevronDown size={18} />
      </button>
      {#if open.has(part)}<pre>{part.slice(end).trim()}</pre>{/if}
    {/each}
  </div>
</Dialog>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-height: calc(100cqh - 160px);
    overflow-y: auto;
    touch-action: pan-y;
  }

  button {
    justify-content: space-between;
  }

  button :global(svg) {
    flex: none;
  }

  pre {
    margin: 0;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--ground);
    font: inherit;
    font-size: 14px;
    white-space: pre-wrap;
  }
</style>
