<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import Minus from '@lucide/svelte/icons/minus';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Square from '@lucide/svelte/icons/square';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Triangle from '@lucide/svelte/icons/triangle';
  import { useTable } from '../../../link/table.svelte';
  import type { Side } from '../board/source';
  import IconButton from '../desk/IconButton.svelte';
  import { kit } from './kit.svelte';

  const TOOLS = [
    { id: 'ruler', label: 'Ruler', icon: Ruler },
    { id: 'CONE', label: 'Cone', icon: Triangle },
    { id: 'SPHERE', label: 'Sphere', icon: Circle },
    { id: 'LINE', label: 'Line', icon: Minus },
    { id: 'CUBE', label: 'Cube', icon: Square },
  ] as const;
  let { side, inHand = true }: { side: Side; inHand?: boolean } = $props();
  const table = useTable();
  const own = $derived(table.view.get('own-hero')?.id);
  const templates = $derived(
    [...table.view.byId('template/')]
      .filter(([key, { owner }]) => key.startsWith(side) && (side === 'desk' || (own ? owner === own : owner !== 'dm')))
      .map(([key]) => key.slice(side.length + 1)),
  );

  function clear(): void {
    void table.send({ action: 'erase', scene: table.view.get('board/', side)?.scene ?? '', drawings: [], templates });
  }
</script>

<div class="line tools">
  {#each TOOLS as { id, label, icon } (id)}
    <IconButton
      {label}
      {icon}
      caption={label}
      pressed={inHand && kit.measuring === id}
      onclick={() => ((kit.measuring = id), (kit.drawing = false))}
    />
  {/each}
  <IconButton label="Remove templates" caption="Remove" icon={Trash2} disabled={!templates.length} onclick={clear} />
</div>

<style>
  .tools {
    gap: 3px;
  }
</style>
