<!-- Builds a lasting effect from the parts that the box can apply. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import TypeSelect from '../action/TypeSelect.svelte';
  import { GROUPS, kindOf, MAX_PARTS, type Part } from './parts';

  let { parts = $bindable() }: { parts: Part[] } = $props();

  function add(select: HTMLSelectElement): void {
    parts.push({ kind: select.value, amount: kindOf(select.value)?.amount ?? '', type: null });
    select.value = '';
  }
</script>

{#each parts as part, i (part)}
  {const kind = $derived(kindOf(part.kind))}
  {#if kind}
    <div class="line">
      <span class="grow">{kind.label}</span>
      {#if kind.amount}<input class="field" aria-label="{kind.label}: amount" required bind:value={part.amount} />{/if}
      {#if kind.untyped}<TypeSelect label="{kind.label}: type" none={kind.untyped} bind:type={part.type} />{/if}
      <button
        class="button icon quiet"
        type="button"
        aria-label="Remove {kind.label}"
        onclick={() => parts.splice(i, 1)}
      >
        <X size={16} />
      </button>
    </div>
  {/if}
{/each}
{#if parts.length < MAX_PARTS}
  <select class="field" aria-label="Add a part" onchange={(event) => add(event.currentTarget)}>
    <option value="">Add what it does…</option>
    {#each GROUPS as [title, kinds] (title)}
      <optgroup label={title}>
        {#each Object.entries(kinds) as [id, { label }] (id)}<option value={id}>{label}</option>{/each}
      </optgroup>
    {/each}
  </select>
{/if}

<style>
  div.line {
    gap: 4px;
    margin-bottom: -6px;
    padding: 3px 0 3px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 15px;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  input {
    width: 62px;
    padding: 0;
    font-size: 16px;
    text-align: center;
  }
  div > :global(select) {
    width: min(124px, 32%);
    padding: 0 4px;
    font-size: 16px;
  }
</style>
