<script lang="ts">
  import { matches } from '../../../ui/search';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import type { SheetView, Spell } from '../../../protocol/tabletop';
  import { bringIntoView } from '../../../ui/bringIntoView';
  import Lazy from '../../../ui/Lazy.svelte';

  let { hero, view }: { hero: string; view: SheetView } = $props();
  const OFFERED = 6;
  const table = useTable();
  const known = $derived(view.usable.filter(({ level }) => level !== null).map(({ action }) => action.name));
  let all = $state.raw<Spell[]>([]);
  const loadForm = () => import('./HomeMadeSpell.svelte');
  let writing = $state(false);
  let typed = $state('');
  const found = $derived(
    typed.trim()
      ? all
          .filter(({ name }) => matches(name, typed) && !known.includes(name))
          .sort((a, b) => a.name.length - b.name.length)
          .slice(0, OFFERED)
      : [],
  );

  async function load(): Promise<void> {
    if (all.length) return;
    try {
      all = (await (await table.http.fetch('/api/reference/spells')).json()) as Spell[];
    } catch (fault) {
      table.say((fault as Error).message);
    }
  }

  function learn(spell: Spell): void {
    typed = '';
    void table.send({ action: 'learn-spell', hero, spell });
  }
</script>

<h3>Spells</h3>
<div class="row">
  {#each known as called (called)}
    <button
      class="button"
      aria-label="Remove {called}"
      onclick={() => table.send({ action: 'forget-spell', hero, called })}
    >
      {called}<X size={14} />
    </button>
  {/each}
</div>
<input
  class="field"
  type="search"
  aria-label="Add a spell"
  placeholder="Add a spell…"
  onfocus={load}
  onkeydown={({ key }) => key === 'Enter' && found[0] && learn(found[0])}
  bind:value={typed}
/>
{#each found as spell (spell.id)}
  <button class="button found" onclick={() => learn(spell)} {@attach spell === found[0] && bringIntoView}>
    {spell.name}<small class="muted">{spell.level ? `Level ${spell.level}` : 'Cantrip'}</small>
  </button>
{:else}
  {#if typed.trim() && all.length}<p class="muted" {@attach bringIntoView}>No other spell has that in its name.</p>{/if}
{/each}
<button class="button quiet" onclick={() => (writing = true)}>Write a spell of your own</button>
{#if writing}<Lazy load={loadForm} props={{ hero, known, onclose: () => (writing = false) }} />{/if}

<style>
  .row {
    gap: 4px;
  }
  .row button {
    padding: 0 8px;
    font-size: 13px;
  }
  .found {
    justify-content: space-between;
  }
</style>
