<!-- The last turn order. Each arrow points to where that player's finger was. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { useTable } from '../../link/table.svelte';
  import { ordinal } from '../../ui/ordinal';
  import { colourOf } from './draw';

  let { flipped = false }: { flipped?: boolean } = $props();
  const table = useTable();
  const order = $derived(table.view.get('selector')?.order ?? []);
  const aspect = $derived((innerWidth.current ?? 1) / (innerHeight.current ?? 1));
</script>

{#if order.length}
  <aside class={table.screen} aria-label={flipped ? 'Turn order, far side' : 'Turn order'}>
    <ol>
      {#each order as { number, x, y, name }, index (number)}
        <li
          style:background={colourOf(table, number)}
          class={{ named: name }}
          aria-label="{ordinal(index + 1)}: {name ?? `player ${number}`}"
        >
          {#if name}<small>{index + 1}</small><b class="clip">{name}</b>{:else}{ordinal(index + 1)}{/if}
          <span style:rotate="{Math.atan2((x - 0.5) * aspect, 0.5 - y) + (flipped ? Math.PI : 0)}rad">
            <ArrowUp size="1em" strokeWidth={3} />
          </span>
        </li>
      {/each}
    </ol>
    {#if table.screen === 'table'}
      <button
        class="button icon quiet"
        aria-label="Put the turn order away"
        onclick={() => table.send({ action: 'clear-draw-order' })}
      >
        <X size={18} />
      </button>
    {/if}
  </aside>
{/if}

<style>
  aside {
    position: absolute;
    top: 50%;
    left: 0;
    z-index: var(--layer-chrome);
    display: grid;
    justify-items: center;
    padding: 4px;
    border-radius: 0 10px 10px 0;
    background: #15110de6;
    font-size: clamp(13px, 2vmin, 18px);
    translate: 0 -50%;
  }

  .table {
    width: var(--order-strip-width);
  }

  .projector {
    font-size: 2.6cqh;
  }

  ol {
    display: grid;
    gap: 0.2em;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: space-between;
    padding: 0.2em 0.3em;
    border-radius: 0.4em;
    color: #000;
    font-weight: 800;
  }

  span {
    display: flex;
  }

  b {
    flex: 1;
    max-width: 5em;
  }

  /* The panel's strip has room for a name or an arrow, and a name says more. */
  .table .named span {
    display: none;
  }

  .table .named b {
    font-size: 13px;
  }

  .table ol {
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  /* Ten places must fit between the buttons in the corners. */
  @media (max-height: 540px) {
    ol {
      gap: 1px;
    }

    li {
      padding-block: 0.1em;
    }
  }
</style>
