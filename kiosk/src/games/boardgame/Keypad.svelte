<!-- Types a whole number. With `adding`, it ends with Add or Take; otherwise with Set. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';

  const MOST_DIGITS = 6;

  let { adding = false, onenter }: { adding?: boolean; onenter: (points: number) => void } = $props();
  let digits = $state('');
  let negative = $state(false);

  function enter(minus: boolean): void {
    const points = Number(digits);
    digits = '';
    negative = false;
    onenter(minus ? 0 - points : points);
  }

  const type = (digit: string): string => (digits = String(Number((digits + digit).slice(0, MOST_DIGITS))));
</script>

<div role="group" aria-label="Keypad" data-keys>
  <output class={{ muted: !digits }}>{negative ? '−' : ''}{digits || '0'}</output>
  <button class="button" aria-label="Delete a digit" onclick={() => (digits = digits.slice(0, -1))}>
    <Delete size={20} />
  </button>
  {#each [...'7894561230'] as digit (digit)}
    <button class="button" style:grid-area="d{digit}" onclick={() => type(digit)}>{digit}</button>
  {/each}
  {#if adding}
    <button class="button word" style:grid-area="minus" disabled={!digits} onclick={() => enter(true)}>Take</button>
  {:else}
    <button
      class="button"
      style:grid-area="minus"
      aria-label="Negative"
      aria-pressed={negative}
      onclick={() => (negative = !negative)}
    >
      −
    </button>
  {/if}
  <button class="button primary word" style:grid-area="enter" disabled={!digits} onclick={() => enter(negative)}>
    {adding ? 'Add' : 'Set'}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template: 'shown shown shown .' 'd7 d8 d9 d0' 'd4 d5 d6 minus' 'd1 d2 d3 enter' / 1fr 1fr 1fr 1fr;
    gap: 4px;
    font-size: 20px;
  }
  output {
    grid-area: shown;
    align-content: center;
    padding: 0 12px;
    border-radius: 8px;
    background: var(--ground);
    font-size: 1.3em;
    font-weight: 800;
    text-align: right;
  }
  button {
    min-height: var(--key-height, 54px);
    padding: 0;
  }
  .word {
    font-size: 15px;
  }
</style>
