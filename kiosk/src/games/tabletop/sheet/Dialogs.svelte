<script lang="ts">
  import Lazy from '../../../ui/Lazy.svelte';
  import { useUsing } from '../action/using.svelte';
  import { openSheet } from './open.svelte';

  const using = useUsing();
  const load = () => import('./CharacterSheet.svelte');
</script>

{#if openSheet.at}<Lazy {load} props={{ ...openSheet.at, using, onclose: () => (openSheet.at = undefined) }} />{/if}
