<!-- The handouts that this phone has been sent, newest first and open. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Handout } from '../../../protocol/tabletop';
  import Dialog from '../../../ui/Dialog.svelte';
  import HandoutText from './HandoutText.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const tray = $derived(table.view.get('tray'));
  const recent = $derived((tray?.handouts ?? []).flatMap((id) => table.view.get('handout/', id)?.handout ?? []));
  let older = $state.raw<Handout[]>([]);
  const handouts = $derived([...older.filter(({ id }) => !tray?.handouts.includes(id)), ...recent].reverse());

  // The view holds only the newest. The rest are fetched again whenever the tray changes, since one may have been taken back.
  $effect(() => {
    let wanted = true;
    older = [];
    if (tray?.older)
      table.http
        .fetch('/api/tray')
        .then((response) => response.json() as Promise<{ handouts: Handout[] }>)
        .then(
          (all) => wanted && (older = all.handouts),
          (fault: Error) => table.say(fault.message),
        );
    return () => (wanted = false);
  });
  let chosen = $state<string>();
  const open = $derived(chosen ?? handouts[0]?.id);
</script>

<Dialog title="Handouts" {onclose}>
  {#each handouts as handout (handout.id)}
    {#if handout.id === open}
      <div class="parchment"><HandoutText {handout} /></div>
    {:else}
      <button class="button" onclick={() => (chosen = handout.id)}>
        <span class="clip">{handout.title || handout.text || 'A picture'}</span>
      </button>
    {/if}
  {/each}
</Dialog>

<style>
  div {
    padding: 16px;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
