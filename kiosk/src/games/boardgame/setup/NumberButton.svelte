<!-- A setting that is any whole number, typed on a keypad. With `optional`, it can be none. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { pointsText } from '../format';
  import Keypad from '../Keypad.svelte';

  let {
    label,
    value,
    optional = false,
    onchange,
  }: { label: string; value: number | null; optional?: boolean; onchange: (value: number | null) => void } = $props();
  let typing = $state(false);

  function set(next: number | null): void {
    typing = false;
    onchange(next);
  }
</script>

<button class="button" onclick={() => (typing = true)}>
  {label}: <b>{value === null ? 'none' : pointsText(value)}</b>
</button>
{#if typing}
  <Dialog title={label} onclose={() => (typing = false)} width={320}>
    <Keypad onenter={set} />
    {#if optional}<button class="button" onclick={() => set(null)}>None</button>{/if}
  </Dialog>
{/if}
