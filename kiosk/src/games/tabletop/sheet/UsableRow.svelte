<!-- An attack or a spell, with a button for each thing that it rolls. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { useTable } from '../../../link/table.svelte';
  import type { Usable } from '../../../protocol/tabletop';
  import { occasionOf } from '../action/habits';
  import { follows, has, isCasting } from '../action/ways';
  import { describeEffect, rollLabel } from '../action/words';
  import { HOME_MADE, isRunByDm } from '../common/handling';
  import LeftToDm from '../common/LeftToDm.svelte';
  import { describeTrait } from '../effect/words';

  interface Props {
    token: string;
    usable: Usable;
    onuse: (index: number) => void;
    onread?: () => void;
  }

  let { token, usable, onuse, onread }: Props = $props();
  const table = useTable();
  const { action, level } = $derived(usable);
  const first = $derived(action.effects[0]);
  const again = $derived(has(first, 'REPEATS') && isCasting(table, token, action.name));
  // Where the first is itself a choice, the others are picked once it is in hand.
  const hasChoices = $derived(!!first?.extras?.choice);
  const remarks = $derived([
    action.spell === HOME_MADE && 'Home-made',
    level && `Level ${level}`,
    hasChoices
      ? action.effects.flatMap(({ extras }) => extras?.choice ?? []).join(', ')
      : first && describeEffect(first),
    !hasChoices && first?.how === 'EFFECT' && first.extras?.trait && describeTrait(first.extras.trait).slice(0, -1),
    occasionOf(action) && (has(first, 'RIDER') ? 'offered on a melee attack' : 'reaction'),
    action.concentration && 'concentration',
    isRunByDm(action) && !action.leftToDm && 'the DM runs it',
  ]);
</script>

<div class="line">
  <button class="button grow main" data-once onclick={() => onuse(0)}>
    <span class="clip">
      {action.name}
      {#if again}<em>Again</em>{/if}
    </span>
    <small class="clip">{remarks.filter(Boolean).join(' · ')}</small>
  </button>
  {#each action.effects as effect, index (index)}
    {#if index && !follows(effect) && !(hasChoices && effect.extras?.choice)}
      <button class="button more" onclick={() => onuse(index)}>{effect.extras?.choice ?? rollLabel(effect)}</button>
    {/if}
  {/each}
  {#if onread && action.spell && action.spell !== HOME_MADE}<button
      class="button icon quiet"
      aria-label="Read {action.name}"
      onclick={onread}
    >
      <BookOpen size={18} />
    </button>{/if}
  <LeftToDm text={action.leftToDm} />
</div>

<style>
  .main {
    display: grid;
    gap: 0;
    align-content: center;
    justify-content: stretch;
    padding: 4px 10px;
    line-height: 1.2;
    text-align: left;
  }
  small {
    color: var(--muted);
    font-weight: 400;
  }
  .more {
    padding: 0 6px;
    font-size: 13px;
  }
  em {
    padding: 0 8px;
    border-radius: 8px;
    background: var(--brass);
    color: var(--ink);
    font-size: 13px;
    font-style: normal;
  }
  div.line {
    flex-wrap: wrap;
    row-gap: 2px;
  }
  div > :global(p) {
    width: 100%;
    padding: 0 10px;
  }
  div.line > .main {
    min-width: 55%;
  }
</style>
