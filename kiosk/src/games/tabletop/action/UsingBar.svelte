<!-- What is still wanted for the action in hand. -->
<script lang="ts">
  import { isRunByDm } from '../common/handling';
  import LeftToDm from '../common/LeftToDm.svelte';
  import Chips from './Chips.svelte';
  import Modes from './Modes.svelte';
  import SlotPick from './SlotPick.svelte';
  import type { Using } from './using.svelte';
  import { has, isAttack } from './ways';
  import { titleOf } from './words';

  let { using }: { using: Using } = $props();
  const { effect: picked, inHand, targets } = $derived(using);
  const again = $derived(using.repeats && !using.slot);
  // They wait until it is aimed, so that a small phone has room to aim in.
  const types = $derived(again || !using.ready ? [] : (picked?.extras?.types ?? []));
  const choices = $derived(
    inHand?.action.effects[0]?.extras?.choice && picked?.extras?.choice
      ? inHand.action.effects.flatMap(({ extras }, i): [number, string][] =>
          extras?.choice ? [[i, extras.choice]] : [],
        )
      : [],
  );
  const chosen = $derived(
    targets
      .filter((id, i) => targets.indexOf(id) === i)
      .map((id) => {
        const label = using.table.view.get('token/', `${using.side}/${id}`)?.label;
        const times = targets.filter((one) => one === id).length;
        return times > 1 ? `${label} ×${times}` : label;
      })
      .join(', '),
  );

  function hint(): string {
    const verb = using.side === 'desk' ? 'Click' : 'Tap';
    const count = picked?.extras?.count;
    if (inHand && isRunByDm(inHand.action) && !inHand.action.leftToDm) return 'The DM runs it.';
    if (using.ready) return chosen;
    if (using.area) return `${verb} where it goes.`;
    if (using.several) return `${verb} a target for each of ${count}, or one for all.`;
    if (isAttack(picked) || count === 1) return `${verb} the target.`;
    return count ? `${verb} up to ${count} targets.` : `${verb} each target.`;
  }
</script>

{#if inHand}
  <p role="status">
    <b>{inHand.action.name}</b>
    <span class="muted">
      {hint()}
      {#if using.grows && !using.area && !using.ready}A higher slot gives more.{/if}
    </span>
  </p>
  {#if inHand.action.leftToDm}<div class={{ aiming: picked }}><LeftToDm text={inHand.action.leftToDm} /></div>{/if}
  {#if choices.length > 1}
    <Chips label="Way to use it" value={inHand.index} options={choices} onchange={(index) => using.choose(index)} />
  {/if}
  {#if types.length}
    <Chips
      label="Damage type"
      value={using.type ?? types[0]}
      options={types.map((type) => [type, titleOf(type)])}
      onchange={(type) => (using.type = type)}
    />
  {/if}
  {#if isAttack(picked)}<Modes mode={using.mode} onchange={(mode) => (using.mode = mode)} />{/if}
  <div class="line">
    {#if has(picked, 'EACH') && targets.length}
      <button class="button quiet" onclick={() => (using.targets = [])}>Clear</button>
    {/if}
    <button class="button quiet" onclick={() => using.cancel()}>Cancel</button>
    {#if inHand.level}
      <SlotPick hero={inHand.token} level={inHand.level} repeats={using.repeats} bind:slot={using.slot} />
    {/if}
    {#if !using.goesAtOnce || targets.length}
      <button class="button primary" disabled={!using.ready} onclick={() => using.use()}>
        {again ? 'Again' : inHand.action.spell ? 'Cast' : 'Use'}
      </button>
    {/if}
  </div>
{/if}

<style>
  .primary {
    margin-left: auto;
  }
  .quiet {
    padding: 0 8px;
  }
  .line > :global(select) {
    flex: 1;
    padding: 0 6px;
  }
  /* The list that it was picked from has said it already. */
  @media (max-height: 640px) {
    .aiming {
      display: none;
    }
  }
</style>
