<!-- What is still wanted for the action in hand. -->
<script lang="ts">
  import Modes from './Modes.svelte';
  import { isAttack, type Using } from './using.svelte';

  let { using }: { using: Using } = $props();
  const level = $derived(using.inHand?.level ?? 0);
  const slots = $derived(
    (using.table.view.get('sheet/', using.inHand?.token)?.figures ?? [])
      .filter(({ key, value }) => key.startsWith('slots:') && value > 0)
      .map(({ key }) => Number(key.slice(-1)))
      .filter((slot) => slot >= level),
  );
  const verb = $derived(using.side === 'desk' ? 'Click' : 'Tap');
  const chosen = $derived(
    using.targets.map((id) => using.table.view.get('token/', `${using.side}/${id}`)?.label).join(', '),
  );
  const hint = $derived(
    using.ready
      ? chosen
      : using.area
        ? `${verb} where it goes.`
        : isAttack(using.effect)
          ? `${verb} the target.`
          : `${verb} each target.`,
  );
</script>

<p role="status"><b>{using.inHand?.action.name}</b> <span class="muted">{hint}</span></p>
{#if isAttack(using.effect)}<Modes mode={using.mode} onchange={(mode) => (using.mode = mode)} />{/if}
<div class="line">
  <button class="button quiet" onclick={() => using.cancel()}>Cancel</button>
  {#if level}
    <select class="field" aria-label="Spell slot" bind:value={using.slot}>
      <option value={undefined}>Lowest slot</option>
      {#each slots as slot (slot)}<option value={slot}>Level {slot}</option>{/each}
      <option value={0}>No slot</option>
    </select>
  {/if}
  {#if level || !isAttack(using.effect)}
    <button class="button primary" disabled={!using.ready} onclick={() => using.use()}>
      {using.inHand?.action.spell ? 'Cast' : 'Use'}
    </button>
  {/if}
</div>

<style>
  .primary {
    margin-left: auto;
  }
  .quiet {
    padding: 0 8px;
  }
</style>
