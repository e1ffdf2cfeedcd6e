<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useDesk } from '../desk/desk.svelte';
  import { laying } from './stairs-tool.svelte';
  import { waysOn } from './ways';

  const desk = useDesk();
  const picked = $derived(waysOn(desk.source).find(({ id }) => id === laying.picked));

  function start(what: typeof laying.what): void {
    Object.assign(laying, { what, first: undefined, picked: undefined });
    desk.board?.repaint();
  }

  function remove(stairs: string): void {
    void desk.offerUndo(desk.table.send({ action: 'remove-stairs', stairs }), 'Removed the stairs.');
  }

  onDestroy(() => start('stairs'));
</script>

<div class="line">
  <button class="button" aria-pressed={laying.what === 'stairs'} onclick={() => start('stairs')}>Stairs</button>
  <button class="button" aria-pressed={laying.what === 'entrance'} onclick={() => start('entrance')}>Entrance</button>
  {#if laying.what === 'entrance' && desk.table.view.get('entrance')}
    <button class="button quiet" onclick={() => desk.send({ action: 'set-entrance' })}>Remove the entrance</button>
  {:else if laying.first}
    <button class="button quiet" onclick={() => start('stairs')}>Cancel</button>
  {/if}
</div>
{#if picked}
  <div class="line">
    <b class="grow clip">{picked.name}</b>
    {#if picked.here.scene !== picked.there.scene}
      <button class="button" onclick={() => desk.send({ action: 'take-stairs', stairs: picked.id })}>
        Take the party
      </button>
    {/if}
    <button class="button" onclick={() => remove(picked.id)}>Delete</button>
  </div>
{:else if laying.what === 'entrance'}
  <p class="note">Click where the party arrives.</p>
{:else if laying.first}
  <p class="note">Click the other end, here or after opening another scene.</p>
{:else}
  <p class="note">Click one end of the stairs. Click existing stairs to use or delete them.</p>
{/if}
