<!-- A modal panel. On the table's screen it faces an edge and can be turned; on a phone it rises from the bottom. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import X from '@lucide/svelte/icons/x';
  import { getContext, setContext, untrack, type Snippet } from 'svelte';
  import { useTable } from '../link/table.svelte';
  import { nextEdge, type Edge } from './edges';
  import Facing from './Facing.svelte';
  import { expectSurprise } from './friendsTaps';
  import { openSheets } from './openSheets';

  interface Props {
    title: string;
    /** Left out for a sheet that must be answered. */
    onclose?: () => void;
    /** Closing it would lose work, so a stray press beside it does not. */
    holdsWork?: boolean;
    edge?: Edge;
    width?: number;
    children: Snippet;
  }

  // A sheet that is opened from another faces the same way, unless it is told otherwise.
  const outerEdge = getContext<(() => Edge) | undefined>(Facing);
  let {
    title,
    onclose,
    holdsWork,
    edge = $bindable(outerEdge?.() ?? 'bottom'),
    width = 520,
    children,
  }: Props = $props();
  setContext(Facing, () => edge);
  const screen = useTable().screen;

  function open(dialog: HTMLDialogElement): () => void {
    // Other hands are on their way to the table's screen while one opens a sheet.
    if (screen === 'table') untrack(expectSurprise);
    dialog.showModal();
    if (!dialog.querySelector('[autofocus]')) dialog.focus();
    untrack(() => openSheets.add(dialog));
    return () => {
      openSheets.delete(dialog);
      dialog.close();
    };
  }

  function cancel(event: Event): void {
    event.preventDefault();
    onclose?.();
  }
</script>

<dialog aria-label={title} tabindex="-1" {@attach open} oncancel={cancel}>
  <Facing {edge}>
    <div
      class="place {screen}"
      role="presentation"
      onpointerdown={(event) => event.target === event.currentTarget && !holdsWork && onclose?.()}
    >
      <section style:width="{width}px">
        <header>
          <h2 class="clip">{title}</h2>
          {#if screen === 'table'}
            <button
              class="button icon quiet"
              aria-label="Turn to the next side"
              onclick={() => (edge = nextEdge(edge))}
            >
              <RotateCw />
            </button>
          {/if}
          {#if onclose}<button class="button icon quiet" aria-label="Close" onclick={onclose}><X /></button>{/if}
        </header>
        <div class="body stack">{@render children()}</div>
      </section>
    </div>
  </Facing>
</dialog>

<style>
  dialog {
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--ivory);
    font: 16px/1.35 var(--font-text);
    text-align: start;
  }

  dialog::backdrop {
    background: #000b;
  }

  .place {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 8px;
  }

  .player {
    align-items: end;
    padding-bottom: max(8px, env(safe-area-inset-bottom));
  }

  section {
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--surface);
    box-shadow: var(--shadow);
    animation: rise 160ms ease-out;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 56px;
    padding: 6px 8px 0 20px;
  }

  h2 {
    flex: 1;
    color: var(--brass-light);
    font-size: 1.25em;
  }

  .body {
    padding: 6px 20px 20px;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(16px);
    }
  }
</style>
