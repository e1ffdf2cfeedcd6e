<script lang="ts">
  import Lazy from '../../../ui/Lazy.svelte';
  import { building } from './building.svelte';

  const load = () => import('./Builder.svelte');
</script>

{#if building.on}<Lazy {load} props={{ ...building.on, onclose: () => (building.on = undefined) }} />{/if}
