<!-- A range of sight, where an empty field means something too. -->
<script lang="ts">
  interface Props {
    label: string;
    empty: string;
    feet: number | null | undefined;
    onchange: (feet: number | null) => Promise<unknown>;
  }

  let { label, empty, feet, onchange }: Props = $props();

  async function commit(field: HTMLInputElement): Promise<void> {
    await onchange(field.value ? Math.round(field.valueAsNumber) : null);
    field.value = String(feet ?? '');
  }
</script>

<label class="labelled">
  <span class="clip">{label}</span>
  <input
    class="field"
    type="number"
    min="0"
    step="5"
    placeholder={empty}
    value={feet ?? ''}
    onchange={(event) => commit(event.currentTarget)}
  />
</label>
