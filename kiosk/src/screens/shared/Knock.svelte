<!-- Someone asks to be a DM. The box's own panel is told of the first, and a DM of any later one. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import Dialog from '../../ui/Dialog.svelte';

  let { edge }: { edge?: Edge } = $props();
  const table = useTable();
  const code = $derived(table.view.get('knocks')?.codes[0]);
</script>

{#if code}
  <Dialog title="A new DM?" {edge} width={420}>
    <p>Approve only if the new DM's own screen shows this code.</p>
    <strong>{code}</strong>
    <div class="row">
      <button class="button" onclick={() => table.send({ action: 'answer-dm', code, approve: false })}>
        Turn down
      </button>
      <button class="button primary" onclick={() => table.send({ action: 'answer-dm', code, approve: true })}>
        Approve
      </button>
    </div>
  </Dialog>
{/if}

<style>
  strong {
    font-size: 3.5em;
    letter-spacing: 0.2em;
    text-align: center;
  }

  button {
    flex: 1;
  }
</style>
