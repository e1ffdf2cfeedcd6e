<!-- A range of sight, where an empty field means something too. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { fromFeet, toFeet, unitName } from '../common/lengths';

  interface Props {
    label: string;
    empty: string;
    feet: number | null | undefined;
    onchange: (feet: number | null) => Promise<unknown>;
  }

  let { label, empty, feet, onchange }: Props = $props();
  const table = useTable();
  const text = $derived(typeof feet === 'number' ? String(fromFeet(table, feet)) : '');

  async function commit(field: HTMLInputElement): Promise<void> {
    await onchange(field.value ? toFeet(table, field.valueAsNumber) : null);
    field.value = text;
  }
</script>

<label class="labelled">
  <span class="clip">{label} in {unitName(table)}</span>
  <input
    class="field"
    type="number"
    min="0"
    step={fromFeet(table, 5)}
    placeholder={empty}
    value={text}
    onchange={(event) => commit(event.currentTarget)}
  />
</label>
