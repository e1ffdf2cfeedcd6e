<!-- The whole tray, as a table screen shows it. It fills its parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Felt from '../ui/Felt.svelte';
  import { Tray } from './tray.svelte';
  import TrayControls from './TrayControls.svelte';
  import TrayFloor from './TrayFloor.svelte';

  let { silent = false }: { silent?: boolean } = $props();
  const tray = new Tray(untrack(() => silent));
</script>

<Felt>
  {#snippet side(edge)}<TrayControls {tray} {edge} />{/snippet}
  <TrayFloor {tray} />
</Felt>
