<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { useTable } from '../../../link/table.svelte';

  let { hero }: { hero: string } = $props();
  const table = useTable();
  const scene = $derived(table.view.get('board/', 'live')?.scene);
  const ambient = $derived(table.view.get('seen/', 'live')?.ambient ?? 'DAY');
  const lit = $derived(!!table.view.get('senses/', hero)?.light);
</script>

{#if scene && ambient !== 'DAY' && table.view.get('token/', `live/${hero}`)}
  <button
    class="button icon"
    aria-label="Torch"
    title={lit ? 'Put your light out' : 'Light your torch or lantern'}
    aria-pressed={lit}
    onclick={() => table.send({ action: 'light-torch', scene, lit: !lit })}
  >
    <Flame size={20} />
  </button>
{/if}
