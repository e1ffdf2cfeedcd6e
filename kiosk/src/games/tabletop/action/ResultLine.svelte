<!-- One target of a result. The verdict and the amount can both be changed. -->
<script lang="ts">
  import type { ResultRow, ResultView } from '../../../protocol/tabletop';
  import { reasonsOf, remindersOf } from './reasons';
  import { isAttack } from './ways';
  import { titleOf } from './words';
  import { useDesk } from '../desk/desk.svelte';

  let { result, row }: { result: ResultView; row: ResultRow } = $props();
  const desk = useDesk();
  const target = $derived(row.target);
  const attack = $derived(isAttack(result));
  const verdict = $derived(
    attack
      ? target.lands
        ? target.critical
          ? 'Critical'
          : 'Hit'
        : 'Miss'
      : target.lands
        ? 'Fails'
        : target.resisted
          ? 'Resists'
          : 'Passes',
  );
  const remarks = $derived([
    row.defended && 'after its defences',
    ...(target.waiting ? [] : row.conditions.map(titleOf)),
  ]);
  const reasons = $derived(reasonsOf(row));
  const reminders = $derived(remindersOf(row));
  const change = (part: { lands?: boolean; amount?: number; resisted?: boolean }): unknown =>
    desk.send({ action: 'change-result', result: result.id, token: target.token, ...part });
</script>

<li class="line">
  <span class="grow clip">{row.label} <small class="muted">{remarks.filter(Boolean).join(' · ')}</small></span>
  {#if target.waiting}
    <span class="muted">has not rolled</span>
  {:else}
    {#if row.canResist && target.lands}<button
        class="button quiet"
        title="Spend a legendary resistance"
        onclick={() => change({ resisted: true })}
      >
        Resist
      </button>{/if}
    {#if target.total !== null}<span>
        <b>{target.total}</b>{#if attack}<small class="muted">&nbsp;vs AC {row.ac}</small>{/if}
      </span>{/if}
    {#if attack || result.dc}
      <button
        class={['button quiet verdict', { lands: target.lands }]}
        title="Click to overrule"
        onclick={() => change({ lands: !target.lands })}
      >
        {verdict}
      </button>
    {/if}
    {#if result.harms.length}
      <input
        class="field"
        type="number"
        min="0"
        aria-label="Amount for {row.label}"
        value={row.amount}
        onchange={(event) => change({ amount: Math.round(event.currentTarget.valueAsNumber) || 0 })}
      />
    {/if}
  {/if}
  {#if reasons.length || reminders.length}
    <p>
      {#each reasons as reason, i (i)}<small>{reason}</small>{/each}
      {#if reminders.length}<small class="reminder">Not applied: {reminders.join(', ')}</small>{/if}
    </p>
  {/if}
</li>

<style>
  li.line {
    flex-wrap: wrap;
    gap: 0 6px;
    min-height: 28px;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    width: 100%;
    margin: 2px 0;
  }
  p small {
    padding: 0 7px;
    border: 1px solid var(--line);
    border-radius: 9px;
    color: var(--muted);
    font-size: 13px;
  }
  p .reminder {
    border: 1px dashed var(--brass);
    color: var(--brass-light);
  }
  li button {
    padding: 0 6px;
  }
  .verdict {
    width: 68px;
    color: var(--good);
  }
  .lands {
    color: var(--bad);
  }
  input {
    flex: none;
    width: 58px;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
</style>
