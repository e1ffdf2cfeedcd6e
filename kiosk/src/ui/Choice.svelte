<!-- One of a few values, each a button. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: [Value, string][];
    onchange: (value: Value) => void;
  }

  let { label, value, options, onchange }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  <span>{label}</span>
  {#each options as [option, name] (name)}
    <button type="button" class="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {name}
    </button>
  {/each}
</div>

<style>
  span {
    flex: 1;
  }

  button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
