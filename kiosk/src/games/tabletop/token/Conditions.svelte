<!-- The conditions on the selected tokens, and a sheet to add more. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Condition } from '../../../protocol/tabletop';
  import Dialog from '../../../ui/Dialog.svelte';
  import { conditionColour, CONDITIONS } from '../common/conditions';
  import { describeCondition } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';
  import { changing } from '../effect/changing.svelte';

  let { conditions, adding = $bindable() }: { conditions: Condition[]; adding: boolean } = $props();
  const desk = useDesk();
  let rounds = $state<number | null>(null);
  let custom = $state('');

  function set(name: string, on: boolean): void {
    void desk.send({
      action: 'set-condition',
      tokens: desk.selection,
      name,
      on,
      rounds: Math.round(rounds ?? 0) || null,
    });
    [adding, rounds, custom] = [false, null, ''];
  }
</script>

{#if conditions.length}
  <div class="row">
    {#each conditions as condition (condition.name)}
      <button
        class="button chip"
        style:border-color={conditionColour(condition.name)}
        title="Remove"
        onclick={() => set(condition.name, false)}
      >
        {describeCondition(condition)}<X size={14} />
      </button>
    {/each}
  </div>
{/if}
{#if adding}
  <Dialog title="Add a condition" onclose={() => (adding = false)}>
    <label class="labelled">
      Rounds<input class="field" type="number" min="1" placeholder="Until it is removed" bind:value={rounds} />
    </label>
    <div class="standard">
      {#each CONDITIONS as name (name)}
        <button class="button" onclick={() => set(name, true)}>
          <i style:border-color={conditionColour(name)}></i>{name}
          {#if name === 'Exhaustion' && conditions.some(({ id }) => id === 'EXHAUSTION')}+1{/if}
        </button>
      {/each}
    </div>
    <form class="line" onsubmit={(event) => (event.preventDefault(), set(custom, true))}>
      <input class="field" aria-label="Custom condition" placeholder="Blessed, Hexed, On fire…" bind:value={custom} />
      <button class="button" disabled={!custom.trim()}>Add</button>
    </form>
    <button class="button" onclick={() => ((adding = false), (changing.effectOn = desk.selection))}>
      A spell’s effect, or one that changes rolls…
    </button>
  </Dialog>
{/if}

<style>
  .chip {
    padding: 0 10px;
    border-radius: 22px;
    font-size: 13px;
  }

  .standard {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }

  .standard button {
    justify-content: start;
    padding: 0 10px;
  }

  i {
    padding: 5px;
    border: 3px solid;
    border-radius: 50%;
  }
</style>
