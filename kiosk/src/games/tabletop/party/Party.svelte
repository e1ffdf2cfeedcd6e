<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import type { HeroView } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';
  import { roster } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import AddParty from './AddParty.svelte';
  import HeroForm from './HeroForm.svelte';
  import ImportRoster from './ImportRoster.svelte';
  import PartyTable from './PartyTable.svelte';
  import { asking } from '../action/asking.svelte';
  import { openSheet } from '../sheet/open.svelte';

  const desk = useDesk();
  const { table } = desk;
  const rules = $derived(table.view.get('house-rules')?.rules);
  const heroes = $derived(roster(table));
  const allLocked = $derived(heroes.length > 0 && heroes.every((hero) => hero.locked));
  const frozen = $derived(!!table.view.get('controls')?.panelFrozen);
  let editing = $state.raw<HeroView | 'new'>();

  function presence(hero: HeroView): string {
    const seat = table.view.get('seat/', hero.seat);
    return !seat ? 'no phone' : seat.online ? 'connected' : 'away';
  }
</script>

<ul class="rows">
  {#each heroes as hero (hero.id)}
    <li class="line">
      <button class="button quiet grow entry" title="Rename or remove" onclick={() => (editing = hero)}>
        <Face look={hero} />
        <span class="clip">{hero.name}<small>{[hero.cls, presence(hero)].filter(Boolean).join(' · ')}</small></span>
      </button>
      <IconButton
        label="Sheet of {hero.name}"
        icon={ScrollText}
        onclick={() =>
          (openSheet.at = { hero: hero.id, page: table.view.get('sheet/', hero.id)?.blank ? 'Edit' : 'Health' })}
      />
      <IconButton
        label="Lock {hero.name}"
        icon={hero.locked ? Lock : LockOpen}
        pressed={hero.locked}
        onclick={() => table.send({ action: 'lock-heroes', hero: hero.id, locked: !hero.locked })}
      />
    </li>
    {const reader = $derived(table.view.get('reader/', hero.id))}
    {#if reader?.withheld}
      <li>
        <button
          class="button quiet"
          onclick={() => table.send({ action: 'answer-reader', seat: reader.seat, hero: hero.id, approve: true })}
        >
          Open {reader.withheld} shut {reader.withheld === 1 ? 'handout' : 'handouts'}
        </button>
      </li>
    {/if}
  {:else}
    <li class="note">Nobody is in the party yet.</li>
  {/each}
</ul>
{#if heroes.length}
  <PartyTable {heroes} />
  <div class="line">
    <button
      class="button grow"
      data-once
      onclick={() => desk.offerUndo(table.send({ action: 'rest', overnight: false }), 'The party takes a short rest.')}
    >
      Short rest
    </button>
    <button
      class="button grow"
      data-once
      onclick={() => desk.offerUndo(table.send({ action: 'rest', overnight: true }), 'The party takes a long rest.')}
    >
      Long rest
    </button>
  </div>
  <button
    class="button"
    onclick={() => (asking.of = { tokens: heroes.map(({ id }) => id).filter((id) => desk.source.token(id)) })}
  >
    Ask everyone for a roll
  </button>
{/if}
<div class="line">
  <button class="button grow" onclick={() => (editing = 'new')}>+ Character</button>
  <ImportRoster />
</div>
<AddParty />
<button
  class="button"
  aria-pressed={allLocked}
  onclick={() => table.send({ action: 'lock-heroes', locked: !allLocked })}
>
  <Lock size={18} />Lock all players
</button>
<button class="button" aria-pressed={frozen} onclick={() => table.send({ action: 'freeze-panel', on: !frozen })}>
  <Snowflake size={18} />Freeze the panel
</button>
{#if rules}<button
    class="button"
    aria-pressed={!rules.boxRollsOnly}
    onclick={() =>
      table.send({
        action: 'set-house-rules',
        rules: { ...rules, boxRollsOnly: !rules.boxRollsOnly },
        only: ['boxRollsOnly'],
      })}
  >
    Allow real dice
  </button>{/if}
{#if editing}<HeroForm hero={editing === 'new' ? undefined : editing} onclose={() => (editing = undefined)} />{/if}
