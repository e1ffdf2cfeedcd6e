<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { MatchSetup, Scoring } from '../../../protocol/boardgame';
  import Choice from '../../../ui/Choice.svelte';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import TextSheet from '../../../ui/TextSheet.svelte';
  import type { Match } from '../match.svelte';
  import NumberButton from './NumberButton.svelte';

  let { match, setup }: { match: Match; setup: MatchSetup } = $props();
  let adding = $state(false);
</script>

<Choice
  label="Keep"
  value={setup.scoring}
  options={[
    ['COUNTER', 'Counters'],
    ['ROUNDS', 'Rounds'],
    ['CATEGORIES', 'Categories'],
  ]}
  onchange={(scoring: Scoring) => match.change({ scoring })}
/>
{#if setup.scoring === 'CATEGORIES'}
  <div class="row">
    {#each setup.categories as name (name)}
      <button class="button" aria-label="Remove {name}" onclick={() => match.send({ action: 'remove-category', name })}>
        {name}<X size={16} />
      </button>
    {/each}
    <button class={['button', { primary: !setup.categories.length }]} onclick={() => (adding = true)}>
      <Plus size={18} />Add a category
    </button>
  </div>
{/if}
<Choice
  label="Winner"
  value={setup.lowestWins}
  options={[
    [false, 'Highest'],
    [true, 'Lowest'],
  ]}
  onchange={(lowestWins) => match.change({ lowestWins })}
/>
<div class="row">
  <NumberButton label="Start from" value={setup.start} onchange={(start) => match.change({ start: start ?? 0 })} />
  <NumberButton label="Goal" value={setup.goal} optional onchange={(goal) => match.change({ goal })} />
  {#if match.view?.secret}
    <HoldButton onhold={() => match.send({ action: 'keep-scores-secret', secret: false })}>Show all scores</HoldButton>
  {:else}
    <button class="button" onclick={() => match.send({ action: 'keep-scores-secret', secret: true })}>
      Make scores secret
    </button>
  {/if}
</div>
{#if match.view?.secret}<p class="muted">
    Scores are secret. Each player enters theirs on their own phone, or on their keypad here.
  </p>{/if}
{#if adding}
  <TextSheet
    title="Category"
    onclose={() => (adding = false)}
    onsubmit={(name) => match.ask({ action: 'add-category', name })}
  />
{/if}
