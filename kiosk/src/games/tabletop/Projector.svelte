<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import { whatIsRevealed } from './board/framing';
  import Tumble from './dice/Tumble.svelte';
  import Map from './Map.svelte';
  import Overlays from './overlays/Overlays.svelte';
  import Sounds from './overlays/Sounds.svelte';
  import TurnBadge from './overlays/TurnBadge.svelte';

  const table = useTable();
  const combat = $derived(table.view.get('combat/', 'live'));
</script>

<Map side="live" framing={whatIsRevealed} />
{#if combat}<div class="turn"><TurnBadge {combat} /></div>{/if}
<div class="overlays"><Overlays /><Tumble /></div>
<Sounds />

<style>
  div {
    position: absolute;
    font-size: max(16px, 3.1vmin);
    pointer-events: none;
  }

  .turn {
    bottom: 0.7em;
    left: 0.7em;
  }

  .overlays {
    inset: 0.7em 0.7em 28%;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    align-items: center;
    --picture-height: 56vh;
  }
</style>
