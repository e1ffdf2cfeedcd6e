<script lang="ts">
  import { on } from 'svelte/events';
  import { useDesk } from '../desk/desk.svelte';
  import { asking } from './asking.svelte';
  import AskRoll from './AskRoll.svelte';
  import { useUsing } from './using.svelte';

  const desk = useDesk();
  const using = useUsing();
  $effect(() => on(desk, 'pick', () => using.cancel()));
</script>

{#if asking.of}<AskRoll {...asking.of} />{/if}
