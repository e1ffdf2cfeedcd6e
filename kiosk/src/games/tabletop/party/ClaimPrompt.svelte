<!-- A phone asks for a character that is not free. The DM is told, or the panel when there is no DM. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Edge } from '../../../ui/edges';
  import Dialog from '../../../ui/Dialog.svelte';

  let { edge = 'bottom' }: { edge?: Edge } = $props();
  const table = useTable();
  const claim = $derived(table.view.get('claims')?.claims[0]);
  const hero = $derived(table.view.get('hero/', claim?.hero));
  const holder = $derived(table.view.get('seat/', hero?.seat));

  function answer(approve: boolean): void {
    if (claim) void table.send({ action: 'answer-claim', ...claim, approve });
  }
</script>

{#if hero}
  <Dialog title="Hand over {hero.name}?" {edge} width={440}>
    <p>
      Another phone asks to play {hero.name}. The phone that has the character now is {holder?.online ? 'still' : 'not'} connected.
      {table.screen === 'dm'
        ? 'The new one will be able to read all that was sent to the character in private.'
        : 'Private handouts stay shut until the DM agrees.'}
    </p>
    <div class="row">
      <button class="button" onclick={() => answer(false)}>Turn down</button>
      <button class="button primary" onclick={() => answer(true)}>Hand over</button>
    </div>
  </Dialog>
{/if}

<style>
  button {
    flex: 1;
  }
</style>
