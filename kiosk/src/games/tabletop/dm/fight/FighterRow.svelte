<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Fighter } from '../../../../protocol/tabletop';
  import Face from '../../Face.svelte';
  import { useDesk } from '../desk.svelte';
  import IconButton from '../IconButton.svelte';

  let { fighter, place, last, active }: { fighter: Fighter; place: number; last: boolean; active: boolean } = $props();
  const desk = useDesk();
  const token = $derived(fighter.id);
  const secret = $derived(desk.source.secret(token));
  const target = $derived(desk.source.token(secret?.target));
  const remarks = $derived([
    fighter.dead ? 'dead' : secret?.stats.maxHp && `${secret.stats.hp}/${secret.stats.maxHp} · AC ${secret.stats.ac}`,
    !secret?.exposed && 'unseen',
    target && `at ${target.label}`,
  ]);

  async function setScore(field: HTMLInputElement): Promise<void> {
    const score = field.valueAsNumber;
    if (!Number.isNaN(score)) await desk.send({ action: 'set-initiative', token, score });
    if (Object.is(field.valueAsNumber, score)) field.value = String(fighter.score ?? '');
  }
</script>

<li
  class={['line', { dead: fighter.dead }]}
  aria-current={active}
  {@attach (row) => void (active && row.scrollIntoView({ block: 'nearest' }))}
>
  <button class="button quiet grow entry" onclick={() => (desk.selection = [token])}>
    <Face look={desk.source.token(token)?.look ?? fighter} />
    <span class="clip">
      <span class="name">{fighter.label}</span><small>{remarks.filter(Boolean).join(' · ')}</small>
    </span>
  </button>
  {#if desk.selection.length === 1 && desk.selection[0] === token}
    <IconButton
      label="Earlier"
      icon={ChevronUp}
      disabled={!place}
      onclick={() => desk.send({ action: 'shift-combatant', token, by: -1 })}
    />
    <IconButton
      label="Later"
      icon={ChevronDown}
      disabled={last}
      onclick={() => desk.send({ action: 'shift-combatant', token, by: 1 })}
    />
  {/if}
  <input
    class="field"
    type="number"
    step="any"
    aria-label="Initiative of {fighter.label}"
    placeholder="…"
    value={fighter.score}
    onchange={(event) => setScore(event.currentTarget)}
  />
</li>

<style>
  li {
    border-radius: var(--radius);
  }

  [aria-current='true'] {
    background: #45361a;
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .dead .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  input {
    width: var(--touch);
    padding: 0;
    border-color: transparent;
    background: none;
    font-size: 17px;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input:hover {
    border-color: var(--line);
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
