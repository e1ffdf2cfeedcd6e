<!-- The one search over the reference. Only the DM's has creatures in it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import type { Spell } from '../../../protocol/tabletop';
  import Dialog from '../../../ui/Dialog.svelte';
  import CreaturePage from './CreaturePage.svelte';
  import { creatures, rules, spells } from './library.svelte';
  import { ranked, type Searchable } from './ranking';
  import SpellCard from './SpellCard.svelte';

  const MOST = 60;

  interface Entry extends Searchable {
    remark: string;
    text?: string;
    spell?: Spell;
    creature?: string;
  }

  let { query = '', onclose }: { query?: string; onclose: () => void } = $props();
  const table = useTable();
  const isDm = table.screen === 'dm';
  const shelves = [rules, spells, ...(isDm ? [creatures] : [])];
  let typed = $state(untrack(() => query));
  let list = $state<HTMLElement>();

  // A load that failed is tried again when the link comes back.
  $effect(() => {
    if (table.up) shelves.forEach((shelf) => void shelf.load(table.http));
  });

  const entries: Entry[] = $derived([
    ...rules.all.map(({ name, kind, text }) => ({ name, remark: kind, about: `${kind} ${text}`, text })),
    ...spells.all.map((spell) => {
      const remark = spell.level ? `Level ${spell.level} ${spell.school}` : `${spell.school} cantrip`;
      return { name: spell.name, remark, about: `spell ${remark} ${spell.classes.join(' ')}`, spell };
    }),
    ...(isDm ? creatures.all : []).map(({ id, look, kind, challenge }) => ({
      name: look.name,
      remark: `CR ${challenge}`,
      about: `creature ${kind}`,
      challenge,
      creature: id,
    })),
  ]);
  const found = $derived(typed.trim() ? ranked(entries, typed) : entries.filter(({ text }) => text));
  const problem = $derived(shelves.find((shelf) => shelf.problem)?.problem);
  /** The best match opens by itself. */
  let opened = $derived(typed.trim() ? found[0] : undefined);
</script>

<Dialog title="Look up" {onclose}>
  <!-- svelte-ignore a11y_autofocus -->
  <input
    class="field"
    type="search"
    aria-label="Search the reference"
    placeholder={isDm ? 'Spell, rule, creature or “undead cr 2”' : 'Spell, condition or rule'}
    autofocus={isDm}
    bind:value={typed}
    oninput={() => list?.scrollTo(0, 0)}
  />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <!-- Rows are kept by their place, so that a key changes their words and builds none. -->
  <ul aria-label="Results" bind:this={list}>
    {#each found.slice(0, MOST) as entry, place (place)}
      <li>
        <button
          class="button quiet"
          aria-expanded={entry === opened}
          onclick={() => (opened = entry === opened ? undefined : entry)}
        >
          {entry.name}<small class="muted">{entry.remark}</small>
        </button>
        {#if entry === opened}
          <div>
            {#if entry.spell}
              <SpellCard spell={entry.spell} />
            {:else if entry.creature}
              {#key entry}<CreaturePage path="/api/reference/creatures/{entry.creature}" />{/key}
            {:else}
              {#each entry.text?.split('\n') ?? [] as line (line)}<p>{line}</p>{/each}
            {/if}
          </div>
        {/if}
      </li>
    {:else}
      <li class="muted">{entries.length ? 'Nothing matches.' : table.up ? 'Loading…' : 'Waiting for the box…'}</li>
    {/each}
    {#if found.length > MOST}<li class="muted">{found.length - MOST} more. Type more to narrow it.</li>{/if}
  </ul>
</Dialog>

<style>
  input {
    flex: none;
  }

  /* A fixed height, so that the field stays put as the results change. */
  ul {
    height: 70vh;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 45px;
  }

  li + li {
    border-top: 1px solid var(--raised);
  }

  button {
    justify-content: space-between;
    width: 100%;
    padding: 0 2px;
    text-align: left;
  }

  [aria-expanded='true'] {
    color: var(--brass-light);
  }

  small {
    flex: none;
    font-size: 13px;
    font-weight: 400;
  }

  div {
    padding: 0 2px 12px;
  }

  p + p {
    margin-top: 6px;
  }
</style>
