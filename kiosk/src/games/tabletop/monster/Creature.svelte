<!-- The selected creature, or else the one whose turn it is: what it can do, and what it has left. -->
<script lang="ts">
  import type { Action } from '../../../protocol/tabletop';
  import Dying from '../action/Dying.svelte';
  import Pools from '../action/Pools.svelte';
  import { rollLabel } from '../action/words';
  import StatBlockCard from '../reference/StatBlockCard.svelte';
  import ActionsPage from '../sheet/ActionsPage.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import Inspector from '../token/Inspector.svelte';
  import { openSheet } from '../sheet/open.svelte';
  import { useUsing } from '../action/using.svelte';

  const desk = useDesk();
  const { table, source } = desk;
  const using = useUsing();
  const id = $derived(desk.selection[0] ?? table.view.get('combat/', 'desk')?.turn.active ?? '');
  const token = $derived(source.token(id));
  const block = $derived(table.view.get('stat-block/', source.secret(id)?.block)?.block);
  const tally = $derived(table.view.get('tally/', id));

  function use(action: Action, index: number): void {
    desk.pick('select');
    using.begin({ token: id, action, index });
    if (!action.effects.length) void using.use();
  }
</script>

{#snippet buttons(action: Action)}
  {const pool = $derived(
    tally?.pools.find(({ name }) => name === (action.timing === 'LEGENDARY' ? 'Legendary actions' : action.name)),
  )}
  {const spent = $derived(pool?.left === 0)}
  {#each action.effects as effect, index (index)}
    <button
      class={['button roll', { spent }]}
      aria-label="{action.name}: {rollLabel(effect)}"
      onclick={() => use(action, index)}
    >
      {rollLabel(effect)}
    </button>
  {:else}
    {#if action.uses || action.concentration || action.timing === 'LEGENDARY'}
      <button
        class={['button roll', { spent }]}
        data-once
        aria-label="Use {action.name}"
        onclick={() => use(action, 0)}
      >
        Use
      </button>
    {/if}
  {/each}{#if pool?.left}<small class="muted">{pool.left} left</small>{/if}{/snippet}

{#if desk.tab === 'Creature'}<div><Inspector /></div>{/if}
{#if !token}<p class="note">Select a token, or start a fight, to see what it can do.</p>
{:else}
  {#if !desk.selection.length}<h2 class="clip">{token.label}</h2>{/if}
  {#if token.down}<Dying hero={id} />{/if}
  {#if tally?.temporaryHp}<p class="note">{tally.temporaryHp} temporary hit points</p>{/if}

  {#if block}
    <StatBlockCard {block} action={buttons} />
  {:else if token.look.kind === 'PLAYER'}
    <button class="button" onclick={() => (openSheet.at = { hero: id, page: 'Health' })}>Open the sheet</button>
    <ActionsPage hero={id} {using} onpicked={() => {}} />
  {:else}
    <p class="note">{token.label} has no stat block. Creatures from the Tokens tab's search come with one.</p>
  {/if}<Pools token={id} scene={source.board?.scene} />
{/if}

<style>
  div {
    margin: -8px -10px 0;
  }

  button.roll {
    min-height: calc(var(--touch) - 8px);
    margin: 1px 2px;
    padding: 0 8px;
    border-color: var(--brass);
    border-radius: 8px;
    color: var(--brass-light);
    font-size: 13px;
    font-style: normal;
  }
  button.spent {
    border-color: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
