<!-- A number set without a keyboard. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    show?: (value: number) => string;
    /** `by` is the step, for a count that other people change too. */
    onchange: (value: number, by: number) => void;
  }

  let { label, value, min, max, step = 1, show = String, onchange }: Props = $props();

  const ANSWER_MS = 1000;
  let asked = { value: 0, at: -Infinity };

  /** Quick taps count on from the last one, which the box may not have answered yet. */
  function move(by: number, { timeStamp }: Event): void {
    const from = timeStamp - asked.at < ANSWER_MS ? asked.value : value;
    asked = { value: Math.max(min, Math.min(max, from + by)), at: timeStamp };
    onchange(asked.value, by);
  }
</script>

<div role="group" aria-label={label}>
  <span>{label}</span>
  <button
    class="button icon"
    aria-label="{label}: less"
    disabled={value <= min}
    onclick={(event) => move(-step, event)}
  >
    <Minus size={18} />
  </button>
  <output>{show(value)}</output>
  <button class="button icon" aria-label="{label}: more" disabled={value >= max} onclick={(event) => move(step, event)}>
    <Plus size={18} />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  span {
    flex: 1;
  }

  output {
    min-width: 3.8em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
