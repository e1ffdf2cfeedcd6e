<!-- What the box itself has to ask or say on its panel: its country at the first start, and that it is going down. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import CountrySheet from '../settings/CountrySheet.svelte';
  import { isBox } from '../settings/tabs';
  import UpdatePrompt from '../settings/UpdatePrompt.svelte';

  const table = useTable();
  const box = $derived(table.view.get('box'));
  let putOff = $state(false);

  $effect(() => {
    if (box?.country) putOff = false;
  });
</script>

{#if box && box.power !== 'ON'}
  <Sheet title={box.power === 'RESTARTING' ? 'Restarting' : 'Shutting down'} width={420}>
    <p>Everything is saved.</p>
  </Sheet>
{:else if box?.mayChange && !box.country && isBox(table) && !putOff}
  <CountrySheet onclose={() => (putOff = true)} />
{/if}
<UpdatePrompt />
