<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Fighter } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';

  interface Props {
    fighter: Fighter;
    place: number;
    last: boolean;
    active: boolean;
    /** Whether monsters of one kind share a turn. */
    together: boolean;
  }

  let { fighter, place, last, active, together }: Props = $props();
  const desk = useDesk();
  const token = $derived(fighter.id);
  const secret = $derived(desk.source.secret(token));
  const target = $derived(desk.source.token(secret?.target));
  const remarks = $derived([
    ...(desk.source.token(token)?.conditions ?? []),
    desk.table.view.get('tally/', token)?.concentration && 'concentrating',
    secret ? !secret.exposed && 'unseen' : 'with the other group',
    target && `at ${target.label}`,
  ]);

  async function setScore(field: HTMLInputElement): Promise<void> {
    const score = field.valueAsNumber;
    if (!Number.isNaN(score)) await desk.send({ action: 'set-initiative', token, score, together });
    if (Object.is(field.valueAsNumber, score)) field.value = String(fighter.score ?? '');
  }
</script>

<li
  class={['line', { dead: fighter.dead, acting: fighter.acting }]}
  aria-current={active}
  {@attach (row) => void (active && row.scrollIntoView({ block: 'nearest' }))}
>
  <button class="button quiet grow entry" onclick={() => (desk.selection = [token])}>
    <Face look={desk.source.token(token)?.look ?? fighter} />
    <span class="clip words" title={remarks.filter(Boolean).join(', ')}>
      <span class="name">{fighter.label}</span> <i>{remarks.filter(Boolean).join(', ')}</i>
    </span>
    <span class="numbers">
      {fighter.dead ? 'dead' : secret?.stats.maxHp ? `${secret.stats.hp}/${secret.stats.maxHp}` : ''}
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
  /* A mouse can hit a lower row than a finger, and a fight needs twelve in view. */
  li {
    border-radius: var(--radius);
  }
  @media not all and (any-pointer: coarse) {
    li {
      --touch: 26px;
    }
    li input {
      width: 34px;
    }
  }
  li :global(.entry > span:first-child) {
    font-size: calc(var(--touch) * 0.4);
  }
  .words {
    flex: 1;
  }
  i,
  .numbers {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
  }
  .acting {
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
