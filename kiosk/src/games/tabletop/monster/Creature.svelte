<!-- The selected creature, or else the one whose turn it is: what it can do, and what it has left. -->
<script lang="ts">
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Action } from '../../../protocol/tabletop';
  import Dying from '../action/Dying.svelte';
  import Pools from '../action/Pools.svelte';
  import { follows, has, isCasting } from '../action/ways';
  import Effects from '../effect/Effects.svelte';
  import { changing } from '../effect/changing.svelte';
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
  const form = $derived(table.view.get('form/', id));
  const block = $derived(form?.block ?? table.view.get('stat-block/', source.secret(id)?.block)?.block);
  const tally = $derived(table.view.get('tally/', id));

  function use(action: Action, index: number): void {
    desk.pick('select');
    using.begin({ token: id, action, index });
    if (!using.effect || (has(using.effect, 'SELF') && !using.area && !using.effect.extras?.types.length))
      void using.use();
  }
</script>

{#snippet buttons(action: Action)}
  {const pool = $derived(
    tally?.pools.find(
      ({ name }) => name === (action.timing === 'LEGENDARY' ? 'Legendary actions' : (action.uses?.pool ?? action.name)),
    ),
  )}
  {const spent = $derived(pool?.left === 0)}
  {#each action.effects as effect, index (index)}
    {#if !follows(effect)}
      {const again = $derived(has(effect, 'REPEATS') && isCasting(table, id, action.name))}
      {const label = $derived([again && 'Again', effect.extras?.choice, rollLabel(effect)].filter(Boolean).join(' · '))}
      <button
        class={['button roll', { spent: spent && !again }]}
        aria-label="{action.name}: {label}"
        data-once={has(effect, 'SELF') || undefined}
        onclick={() => use(action, index)}
      >
        {label}
      </button>{/if}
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

{#if desk.tab === 'Creature'}<div><Inspector overEffects /></div>{/if}
{#if !token}<p class="note">Select a token, or start a fight, to see what it can do.</p>
{:else}
  {#if !desk.selection.length}<h2 class="clip">{token.label}</h2>{/if}
  {#if token.down}<Dying hero={id} />{/if}
  {#if tally?.temporaryHp}<p class="note">Temporary hit points: {tally.temporaryHp}</p>{/if}
  <Effects token={id} side="desk" />
  <p class="line changes">
    <button class="button quiet" onclick={() => (changing.effectOn = desk.selection.length ? desk.selection : [id])}>
      <Sparkles size={15} />Add an effect
    </button>
    <button class="button quiet" onclick={() => (changing.formOf = id)}><PawPrint size={15} />Change form</button>
  </p>
  {#if form}<p class="note">In the form of {form.block.name}</p>{/if}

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

  .changes {
    justify-content: space-between;
    margin: -4px -6px;
  }
  .changes button {
    min-height: calc(var(--touch) - 8px);
    color: var(--muted);
    font-size: 14px;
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
