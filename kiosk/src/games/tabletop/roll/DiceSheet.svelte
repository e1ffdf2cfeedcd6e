<!-- A phone's dice: any roll, the choice of real dice, and what it has rolled. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { ownRolls } from './history.svelte';
  import RealDiceSwitch from './RealDiceSwitch.svelte';
  import Roller from './Roller.svelte';
  import { worded } from '../../../link/words';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Dice" {onclose}>
  <Roller onrolled={onclose} />
  <RealDiceSwitch />
  {#if ownRolls.value.length}
    <ol aria-label="Your rolls">
      {#each ownRolls.value as { id, roll } (id)}
        <li class="line">
          <span class="grow clip">
            {roll.words ? worded(roll.words) : roll.label} <span class="muted">{roll.formula}</span>
          </span><b>{roll.total}</b>
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
</style>
