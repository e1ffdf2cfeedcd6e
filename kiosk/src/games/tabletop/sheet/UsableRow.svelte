<!-- An attack or a spell, with a button for each thing that it rolls. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Usable } from '../../../protocol/tabletop';
  import { describeEffect, rollLabel } from '../action/words';

  let { usable, onuse, onread }: { usable: Usable; onuse: (index: number) => void; onread?: () => void } = $props();
  const { action, level } = $derived(usable);
  const remarks = $derived([
    level && `Level ${level}`,
    action.effects[0] && describeEffect(action.effects[0]),
    action.concentration && 'concentration',
  ]);
</script>

<div class="line">
  <button class="button grow main" data-once onclick={() => onuse(0)}>
    <span class="clip">{action.name}</span><small class="clip">{remarks.filter(Boolean).join(' · ')}</small>
  </button>
  {#each action.effects.slice(1) as effect, i (i)}<button class="button more" onclick={() => onuse(i + 1)}>
      {rollLabel(effect)}
    </button>{/each}
  {#if onread && action.spell}<button class="button icon quiet" aria-label="Read {action.name}" onclick={onread}>
      <BookOpen size={18} />
    </button>{/if}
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
  div {
    flex-wrap: wrap;
  }
  div.line > .main {
    min-width: 55%;
  }
</style>
