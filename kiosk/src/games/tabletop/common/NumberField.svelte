<!-- A number that is sent when it has been typed. If it is refused or emptied, the real one comes back. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    fractional?: boolean;
    onchange: (value: number) => unknown;
  }

  let { label, value, fractional = false, onchange }: Props = $props();
  const text = $derived(String(Number(value.toFixed(3))));

  let sending = $state(0);

  async function commit(field: HTMLInputElement): Promise<void> {
    const typed = field.valueAsNumber;
    sending++;
    if (!Number.isNaN(typed)) await onchange(fractional ? typed : Math.round(typed));
    sending--;
    if (Object.is(field.valueAsNumber, typed)) field.value = text;
  }
</script>

<label class="labelled">
  <span class="clip">{label}</span>
  <input
    class={['field', { waiting: sending }]}
    type="number"
    step={fractional ? 'any' : 1}
    value={text}
    onchange={(event) => commit(event.currentTarget)}
  />
</label>
