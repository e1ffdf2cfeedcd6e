<!-- One of a few short words, in as little room as a finger allows. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: [Value, string][];
    onchange: (value: Value) => void;
  }

  let { label, value, options, onchange }: Props = $props();
</script>

<div
  class={{ many: options.length > 4, long: options.some(([, name]) => name.length > 6) }}
  role="group"
  aria-label={label}
>
  {#each options as [option, name] (option)}
    <button class="button" type="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    flex: 1 1 auto;
    padding: 0 8px;
    font-size: 14px;
  }
  .many button {
    padding: 0 4px;
    font-size: 13px;
  }
  /* Two even rows, where one is too narrow. */
  @media (max-width: 380px) {
    .many.long button {
      flex-basis: 30%;
    }
  }
</style>
