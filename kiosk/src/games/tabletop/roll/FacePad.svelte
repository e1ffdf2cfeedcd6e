<!-- Asks what a real die shows. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { realDice } from './realDice.svelte';

  const MOST_BUTTONS = 20;
  const wanted = $derived(realDice.wanted);
  let typed = $state<number | null>(null);
</script>

{#if wanted}
  <Dialog
    title={wanted.whose ? `Roll a d${wanted.sides}` : `Roll your d${wanted.sides}`}
    width={380}
    holdsWork
    onclose={() => wanted.answer()}
  >
    {#if wanted.whose}<p class="whose">For <b>{wanted.whose}</b></p>{/if}
    <p class="muted" role="status">
      {wanted.faces.length ? `So far: ${wanted.faces.join(', ')}. ` : ''}{wanted.left > 1
        ? `${wanted.left} dice to go.`
        : 'The last die.'} Tap what it shows.
    </p>
    {#if wanted.sides <= MOST_BUTTONS}
      <div style:--columns={wanted.sides % 5 ? (wanted.sides % 4 ? 3 : 4) : 5}>
        {#each { length: wanted.sides }, i (i)}<button class="button" onclick={() => wanted.answer(i + 1)}>
            {i + 1}
          </button>{/each}
      </div>
    {:else}
      <form
        class="line"
        onsubmit={(event) => (event.preventDefault(), wanted.answer(typed ?? undefined), (typed = null))}
      >
        <input
          class="field"
          type="number"
          inputmode="numeric"
          aria-label="Face"
          min="1"
          max={wanted.sides}
          required
          bind:value={typed}
        />
        <button class="button primary">Next</button>
      </form>
    {/if}
  </Dialog>
{/if}

<style>
  .whose {
    margin-bottom: -8px;
    font-size: 20px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 6px;
  }
  div button {
    min-height: 52px;
    padding: 0;
    font-size: 22px;
  }
</style>
