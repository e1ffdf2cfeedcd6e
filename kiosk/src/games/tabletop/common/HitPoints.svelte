<!-- Hit points and armour class, for a player's sheet and the DM's. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Stats } from '../../../protocol/tabletop';
  import { signed } from '../../../ui/signed';
  import NumberField from './NumberField.svelte';

  interface Props {
    /** Left out for several tokens at once. */
    stats?: Stats;
    onchange: (change: Partial<Omit<Stats, 'initiative'>>) => unknown;
    /** Negative is damage. */
    onadd: (by: number) => unknown;
  }

  let { stats, onchange, onadd }: Props = $props();
  const table = useTable();
  const waiting = $derived(
    table
      .waitingTo('change-hp', 'change-own-hp')
      .map(({ by }) => signed(by))
      .join(' '),
  );
  let amount = $state<number | null>(null);

  function add(sign: number): void {
    onadd(sign * Math.abs(Math.round(amount ?? 1)));
    amount = null;
  }
</script>

{#if stats}
  <div class="line">
    <NumberField label="HP" value={stats.hp} onchange={(hp) => onchange({ hp })} />
    <NumberField label="Max HP" value={stats.maxHp} onchange={(maxHp) => onchange({ maxHp })} />
    <NumberField label="AC" value={stats.ac} onchange={(ac) => onchange({ ac })} />
  </div>
{/if}
<form class="line" onsubmit={(event) => (event.preventDefault(), add(-1))}>
  <input
    class={['field grow', { waiting }]}
    type="number"
    inputmode="numeric"
    aria-label="Amount"
    placeholder={waiting ? `${waiting}…` : '1'}
    bind:value={amount}
  />
  <button data-once class="button grow problem">Damage</button>
  <button data-once class="button grow heal" type="button" onclick={() => add(1)}>Heal</button>
</form>

<style>
  button {
    padding: 0;
  }

  .heal {
    color: var(--good);
  }
</style>
