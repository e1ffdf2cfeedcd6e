<!-- What is left of the box's settings while the DM has them locked. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import HoldButton from '../../ui/HoldButton.svelte';
  import PinButton from './PinButton.svelte';
  import { isBox } from './tabs';

  const table = useTable();
</script>

<p>The DM has locked these settings.</p>
<div class="row">
  <PinButton />
  {#if isBox(table)}
    <button class="button" onclick={() => table.send({ action: 'restore-hotspot' })}>Restore hotspot</button>
    <HoldButton onhold={() => table.send({ action: 'shut-down' })}>Shut down</HoldButton>
  {/if}
</div>
