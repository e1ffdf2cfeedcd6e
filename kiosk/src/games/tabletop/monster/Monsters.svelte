<!-- Where tokens come from: the party, a new one, a saved monster or the bestiary. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Kind, Look, MonsterView } from '../../../protocol/tabletop';
  import { Draft } from '../../../ui/drafts.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Face from '../common/Face.svelte';
  import CreaturePage from '../reference/CreaturePage.svelte';
  import { creatures, getJson, type OpenedMonster } from '../reference/library.svelte';
  import Lookup from '../reference/Lookup.svelte';
  import { ranked, type Searchable } from '../reference/ranking';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import BringMonsters from './BringMonsters.svelte';
  import Corrections from './Corrections.svelte';
  import Difficulty from './Difficulty.svelte';
  import { byName } from '../common/search';
  import AddParty from '../party/AddParty.svelte';
  import { placing } from '../token/placing.svelte';

  const KINDS: [Kind, string][] = [
    ['ENEMY', 'Enemy'],
    ['ALLY', 'Ally'],
    ['ITEM', 'Item'],
  ];
  const MOST = 50;
  const COPIES = /^\s*(\d{1,3})\s*x?\s+/;

  interface Row extends Searchable {
    id: string;
    look: Look;
    remark: string;
    /** Where its stat block is, if it has one. */
    path?: string;
    saved?: MonsterView;
  }

  const desk = useDesk();
  const { table } = desk;
  const text = new Draft('stat-blocks', '');
  let search = $state('');
  let rolledHp = $state(false);
  let open = $state<'bring' | 'lookup'>();
  let reading = $state.raw<Row>();
  let picked = $state<string>();

  const saved: Row[] = $derived(
    table.view
      .all('monster/')
      .map((monster) => ({
        id: monster.id,
        name: monster.look.name,
        about: '',
        look: monster.look,
        remark: monster.stats.maxHp ? `${monster.stats.maxHp} HP · AC ${monster.stats.ac}` : '',
        path: monster.hasBlock ? `/api/monsters/${monster.id}` : undefined,
        saved: monster,
      }))
      .sort((a, b) => byName(a.name, b.name)),
  );
  const shipped: Row[] = $derived(
    creatures.all.map(({ id, look, kind, challenge, hp, ac }) => ({
      id,
      name: look.name,
      about: kind,
      challenge,
      look,
      remark: `CR ${challenge} · ${hp} HP · AC ${ac}`,
      path: `/api/reference/creatures/${id}`,
    })),
  );
  const wanted = $derived(search.replace(COPIES, '').trim());
  const found = $derived(wanted ? ranked([...saved, ...shipped], wanted) : saved);

  /** The best match goes in hand, so that the next click on the map places it. */
  async function takeBest(): Promise<void> {
    placing.stamp = picked = undefined;
    await creatures.load(table.http);
    if (wanted && found[0]) await take(found[0]);
  }

  async function take(row: Row): Promise<void> {
    placing.stamp = undefined;
    picked = row.id;
    try {
      const block = row.path ? (await getJson<OpenedMonster>(table.http, row.path)).block : undefined;
      const stats = block ? { hp: block.hp, maxHp: block.hp, ac: block.ac, initiative: block.initiative } : undefined;
      const numbers = row.saved?.stats ?? stats;
      if (picked !== row.id || !numbers) return;
      placing.take(desk, row.look, numbers, undefined, {
        block,
        rolledHp,
        count: Number(COPIES.exec(search)?.[1] ?? 1),
      });
    } catch (error) {
      table.say((error as Error).message);
    }
  }

  function toggleRolled(): void {
    rolledHp = !rolledHp;
    if (placing.stamp) placing.stamp.rolledHp = rolledHp;
  }

  function edit(monster: OpenedMonster): void {
    text.value = monster.text;
    reading = undefined;
    open = 'bring';
  }
</script>

<Corrections />
<AddParty />
<div class="line">
  {#each KINDS as [kind, label] (kind)}
    <button class="button grow" disabled={!desk.scene} onclick={() => (placing.making = { kind })}>+ {label}</button>
  {/each}
</div>
<div class="line">
  <button class="button grow" onclick={() => (open = 'bring')}>+ Stat block</button>
  <button class="button grow" onclick={() => (open = 'lookup')}>Look up</button>
</div>
<Difficulty />
<div class="line">
  <input
    class="field"
    type="search"
    aria-label="Search monsters"
    placeholder="Search monsters"
    bind:value={search}
    oninput={takeBest}
    onfocus={(event) => {
      event.currentTarget.select();
      void creatures.load(table.http);
    }}
  />
  <button class="button" aria-pressed={rolledHp} onclick={toggleRolled}>Roll HP</button>
</div>
{#if wanted && creatures.problem}<p class="note problem" role="alert">{creatures.problem}</p>{/if}
<ul class="rows" aria-label="Monsters">
  {#each wanted ? found.slice(0, MOST) : found as row (row.id)}
    <li class="line">
      <button
        class="button quiet grow entry"
        aria-pressed={!!placing.stamp && picked === row.id && placing.stamp.look.name === row.name}
        onclick={() => take(row)}
      >
        <Face look={row.look} />
        <span class="clip">{row.name}<small>{row.remark}</small></span>
      </button>
      {#if row.path}<IconButton label="Read {row.name}" icon={BookOpen} onclick={() => (reading = row)} />{/if}
      {#if row.saved}
        <IconButton
          label="Forget {row.name}"
          icon={Trash2}
          onclick={() =>
            desk.offerUndo(table.send({ action: 'remove-monster', monster: row.id }), `Deleted ${row.name}.`)}
        />
      {/if}
    </li>
  {/each}
</ul>
<p class="note">
  {#if wanted && found.length > MOST}{found.length - MOST} more match.{:else if wanted && !found.length && creatures.all.length}Nothing
    matches.{:else if wanted && !found.length && !creatures.problem}Loading…{/if}
  Type “4 gob” or “undead cr 2”, then click the map. The bookmark on a selected token saves it here.
</p>

{#if open === 'bring'}
  <BringMonsters {text} onclose={() => (open = undefined)} />
{:else if open === 'lookup'}
  <Lookup onclose={() => (open = undefined)} />
{:else if reading?.path}
  <Dialog title="Stat block" width={440} onclose={() => (reading = undefined)}>
    <CreaturePage path={reading.path}>
      {#snippet children(monster)}
        <button class="button" onclick={() => edit(monster)}>{reading?.saved ? 'Edit' : 'Copy and edit'}</button>
      {/snippet}
    </CreaturePage>
  </Dialog>
{/if}
