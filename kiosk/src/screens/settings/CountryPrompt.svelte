<!-- Asks for the country for as long as the box has none, unless it is put off. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import CountrySheet from './CountrySheet.svelte';
  import { isBox } from './tabs';

  const table = useTable();
  const box = $derived(table.view.get('box'));
  let putOff = $state(false);

  $effect(() => {
    if (box?.country) putOff = false;
  });
</script>

{#if box?.mayChange && !box.country && isBox(table) && !putOff}
  <CountrySheet onclose={() => (putOff = true)} />
{/if}
