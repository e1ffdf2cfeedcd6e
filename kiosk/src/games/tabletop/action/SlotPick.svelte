<!-- The slot for a spell of this level. With none picked the daemon spends the lowest, or repeats the spell for nothing. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';

  interface Props {
    hero: string;
    level: number;
    repeats?: boolean;
    slot: number | undefined;
  }

  let { hero, level, repeats = false, slot = $bindable() }: Props = $props();
  const table = useTable();
  const slots = $derived(
    (table.view.get('sheet/', hero)?.figures ?? [])
      .filter(({ key, value }) => key.startsWith('slots:') && value > 0)
      .map(({ key }) => Number(key.slice(-1)))
      .filter((one) => one >= level),
  );
</script>

<select class="field" aria-label="Spell slot" bind:value={slot}>
  <option value={undefined}>{repeats ? 'As it was cast' : 'Lowest slot'}</option>
  {#each slots as one (one)}<option value={one}>Level {one}</option>{/each}
  {#if !repeats}<option value={0}>No slot</option>{/if}
</select>
