<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Usable } from '../../../protocol/tabletop';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { Using } from '../action/using.svelte';
  import UsableRow from './UsableRow.svelte';

  let { hero, using, onpicked, onedit }: { hero: string; using: Using; onpicked: () => void; onedit?: () => void } =
    $props();
  const table = useTable();
  const usable = $derived(table.view.get('sheet/', hero)?.usable ?? []);
  const slots = $derived(table.view.get('tally/', hero)?.pools.filter(({ name }) => name.endsWith(' slots')) ?? []);
  let reading = $state<string>();

  function use(token: string, { action, level }: Usable, index: number): void {
    if (!table.view.get('token/', `${using.side}/${token}`)) return table.say('That needs a token on the map.');
    using.begin({ token, action, index, level }, table.view.get('own-turn')?.target);
    onpicked();
  }
</script>

{#if slots.length}<p class="muted">
    {slots.map(({ name, left, most }) => `${name}: ${left}/${most}`).join(' · ')}
  </p>{/if}
{#each usable as one, i (i)}
  <UsableRow
    token={hero}
    usable={one}
    onuse={(index) => use(hero, one, index)}
    onread={() => (reading = one.action.name)}
  />
{:else}
  <p class="muted">There are no attacks or spells on this sheet yet.</p>
  {#if onedit}<button class="button primary" onclick={onedit}>Fill in the sheet</button>{/if}
{/each}
{#each table.view.byId('companion/') as [token, companion] (token)}
  <h3>{table.view.get('token/', `live/${token}`)?.label}</h3>
  {#each companion.usable as one, i (i)}<UsableRow
      {token}
      usable={one}
      onuse={(index) => use(token, one, index)}
    />{/each}
{/each}
<button class="button quiet" onclick={() => (reading = '')}>Look up a spell or rule</button>
{#if reading !== undefined}<Lazy
    load={() => import('../reference/Lookup.svelte')}
    props={{ query: reading, onclose: () => (reading = undefined) }}
  />{/if}
