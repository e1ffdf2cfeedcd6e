<!-- What the box itself has to ask or say on its panel: how to set it up at the first start, and that it is going down. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CountryPrompt from '../settings/CountryPrompt.svelte';
  import UpdatePrompt from '../settings/UpdatePrompt.svelte';
  import SetUp from '../shared/SetUp.svelte';

  const table = useTable();
  const box = $derived(table.view.get('box'));
  // By a mouse, or a touch screen that does not say what it is.
  let closed = $state(false);
</script>

{#if box && box.power !== 'ON'}
  <Dialog title={box.power === 'RESTARTING' ? 'Restarting' : 'Shutting down'} width={420}>
    <p>Everything is saved.</p>
  </Dialog>
{:else if table.view.get('screen-code') && !table.view.get('door')?.hadDm && !closed}
  <Dialog title="Set up with a phone or a laptop" width={680} onclose={() => (closed = true)}><SetUp /></Dialog>
{:else}
  <CountryPrompt />
{/if}
<UpdatePrompt />
