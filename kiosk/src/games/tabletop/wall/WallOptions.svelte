<script lang="ts">
  import type { Sort } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import { drafting } from './drafting.svelte';
  import { SORTS } from './outlines';

  const HINTS = {
    WALL: 'Drag a wall, or click each corner and the last one twice.',
    edit: 'Drag a corner, or click a piece to change, open or lock it.',
    erase: 'Drag over what should go.',
  };
  const sorts = Object.keys(SORTS) as Sort[];
  const desk = useDesk();
  const id = $derived(drafting.wall ?? '');
  const wall = $derived(drafting.pen === 'edit' ? desk.table.view.get('wall/', id)?.wall : undefined);

  function edit(change: { kind?: Sort; open?: boolean; locked?: boolean }): void {
    void desk.send({ action: 'edit-wall', wall: id, ...change });
  }
</script>

{#snippet pen(value: typeof drafting.pen, name: string)}
  <button class="button" aria-pressed={drafting.pen === value} onclick={() => (drafting.pen = value)}>{name}</button>
{/snippet}

<div class="line">
  {#each sorts as sort (sort)}{@render pen(sort, SORTS[sort].name)}{/each}
  {@render pen('edit', 'Edit')}
  {@render pen('erase', 'Erase')}
</div>
{#if wall}
  <div class="line">
    <select
      class="field grow"
      aria-label="This piece is a"
      value={wall.kind}
      onchange={(event) => edit({ kind: event.currentTarget.value as Sort })}
    >
      {#each sorts as sort (sort)}<option value={sort}>{SORTS[sort].name}</option>{/each}
    </select>
    {#if wall.kind !== 'WALL'}
      <button class="button" aria-pressed={wall.open} onclick={() => edit({ open: !wall.open })}>Open</button>
    {/if}
    {#if wall.kind === 'DOOR'}
      <button class="button" aria-pressed={wall.locked} onclick={() => edit({ locked: !wall.locked })}>Locked</button>
    {/if}
    <button class="button quiet" onclick={() => desk.send({ action: 'remove-walls', walls: [id] })}>Delete</button>
  </div>
  {#if wall.kind === 'WINDOW'}
    <button class="button quiet" onclick={() => desk.send({ action: 'make-windows-doors' })}>
      Make every window an open door
    </button>
  {/if}
{:else}
  <p class="note">
    {HINTS[drafting.pen as keyof typeof HINTS] ?? 'Drag across a gap, or along a wall to cut it in.'}
  </p>
{/if}

<style>
  .line {
    gap: 4px;
  }

  button.button {
    padding: 0 9px;
  }
</style>
