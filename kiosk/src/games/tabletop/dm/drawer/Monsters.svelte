<!-- Where tokens come from: the party, a new one, or a saved monster. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Kind } from '../../../../protocol/tabletop';
  import Face from '../../Face.svelte';
  import { useDesk } from '../desk.svelte';
  import IconButton from '../IconButton.svelte';
  import { byName, matches } from '../search';
  import AddParty from './AddParty.svelte';

  const KINDS: [Kind, string][] = [
    ['ENEMY', 'Enemy'],
    ['ALLY', 'Ally'],
    ['ITEM', 'Item'],
  ];
  const desk = useDesk();
  let search = $state('');

  const found = $derived(
    desk.table.view
      .all('monster/')
      .filter(({ look }) => matches(look.name, search))
      .sort((a, b) => byName(a.look.name, b.look.name)),
  );
</script>

<AddParty />
<div class="line">
  {#each KINDS as [kind, label] (kind)}
    <button class="button grow" disabled={!desk.scene} onclick={() => (desk.making = { kind })}>+ {label}</button>
  {/each}
</div>
<input
  class="field"
  type="search"
  aria-label="Search saved monsters"
  placeholder="Search saved monsters"
  bind:value={search}
/>
<ul class="rows">
  {#each found as { id, look, stats } (id)}
    <li class="line">
      <button
        class="button quiet grow entry"
        aria-pressed={desk.stamp?.look.name === look.name}
        onclick={() => desk.take(look, stats)}
      >
        <Face {look} />
        <span class="clip">
          {look.name}{#if stats.maxHp}<small>{stats.maxHp} HP · AC {stats.ac}</small>{/if}
        </span>
      </button>
      <IconButton
        label="Forget {look.name}"
        icon={Trash2}
        onclick={() =>
          desk.offerUndo(desk.table.send({ action: 'remove-monster', monster: id }), `Deleted ${look.name}.`)}
      />
    </li>
  {/each}
</ul>
<p class="note">Pick one, then click the map. The bookmark on a selected token saves it here.</p>
