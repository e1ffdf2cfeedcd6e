<script lang="ts">
  import { on } from 'svelte/events';
  import { useDesk } from '../desk/desk.svelte';
  import NewToken from './NewToken.svelte';
  import { placing } from './placing.svelte';

  const desk = useDesk();
  $effect(() => on(desk, 'pick', () => (placing.stamp = placing.aiming = placing.menu = undefined)));
  $effect(() => on(desk, 'select', () => (placing.aiming = undefined)));
</script>

{#if placing.making}<NewToken making={placing.making} />{/if}
