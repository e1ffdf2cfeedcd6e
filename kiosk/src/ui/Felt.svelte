<!-- Baize in a brass rim. With a `side`, that stands on either hand of the middle, one copy facing each long edge. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Edge } from './edges';

  /** A `round` middle is kept square. Any other takes all the room that the sides leave. */
  let { side, round = false, children }: { side?: Snippet<[Edge]>; round?: boolean; children: Snippet } = $props();
</script>

<div class="felt">
  <div class={['parts', { round, sided: side }]}>
    {#if side}<div class="side far">{@render side('top')}</div>{/if}
    <div class="middle">{@render children()}</div>
    {#if side}<div class="side">{@render side('bottom')}</div>{/if}
  </div>
</div>

<style>
  .felt {
    width: 100%;
    height: 100%;
    min-width: 0;
    min-height: 0;
    border: 0.2em solid #b98d3c;
    border-radius: 1.3em;
    outline: 1px dashed #d9ae5455;
    outline-offset: -0.55em;
    background:
      repeating-linear-gradient(45deg, #ffffff05 0 1px, transparent 1px 3px),
      radial-gradient(ellipse, #1d5a63, #0d3039 85%);
    box-shadow:
      inset 0 0.2em 1.2em #000b,
      0 0 0 0.14em #1a0e06,
      0 0.2em 0.2em 0.1em #ffd9a022;
    container-type: size;
    --muted: #bcd3d0;
    --raised: #0a232b;
    --line: #6f6a44;
  }
  .parts {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 0.6em 0.9em;
  }
  .middle {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    min-height: 0;
  }
  .side {
    flex: 0 0 max(96px, 6.2em);
    min-width: 0;
  }
  .far {
    rotate: 180deg;
  }
  .round .middle {
    flex: none;
    align-self: center;
    width: min(100cqh - 1.4em, 100cqw - 1.4em);
    aspect-ratio: 1;
  }
  .round.sided .middle {
    width: min(100cqh - 1.4em, 100cqw - 2.8em - 2 * var(--side-width, max(100px, 8.8em)));
  }
  .round .side {
    flex: 1 1 0;
    max-width: 14em;
  }
  @container (max-aspect-ratio: 1.05) {
    .parts {
      flex-direction: column;
    }
    .parts.parts .side {
      flex: none;
      width: 100%;
      max-width: 22em;
    }
    .round.sided .middle {
      width: min(100cqw - 1.4em, 100cqh - 2 * var(--side-width, 9.5em));
    }
  }
</style>
