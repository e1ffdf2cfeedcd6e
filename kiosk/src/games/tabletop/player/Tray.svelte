<!-- The handouts that this phone has been sent, newest first and open. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import HandoutText from '../overlays/HandoutText.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const handouts = $derived(
    (table.view.get('tray')?.handouts ?? []).flatMap((id) => table.view.get('handout/', id)?.handout ?? []).reverse(),
  );
  let chosen = $state<string>();
  const open = $derived(chosen ?? handouts[0]?.id);
</script>

<Sheet title="Handouts" {onclose}>
  {#each handouts as handout (handout.id)}
    {#if handout.id === open}
      <div class="parchment"><HandoutText {handout} /></div>
    {:else}
      <button class="button" onclick={() => (chosen = handout.id)}>
        <span class="clip">{handout.title || handout.text || 'A picture'}</span>
      </button>
    {/if}
  {/each}
</Sheet>

<style>
  div {
    padding: 16px;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
