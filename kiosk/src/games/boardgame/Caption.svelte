<!-- A headline, a line under it, and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Words } from './words';

  let { words, children }: { words: Words; children?: Snippet } = $props();
</script>

<div class="caption">
  <h2>{words[0]}</h2>
  <p class="muted">{words[1]}</p>
  {#if children}<div>{@render children()}</div>{/if}
</div>

<style>
  .caption {
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    max-height: 3.45em;
    overflow: hidden;
    color: var(--brass-light);
    font-size: 1.3em;
    letter-spacing: 0;
    text-wrap: balance;
  }
  p {
    min-height: 1.35em;
    font-size: max(13px, 0.85em);
  }
  .caption div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
    margin-top: 0.6em;
  }
  .caption div > :global(button) {
    min-width: max(var(--touch), 2.6em);
    max-width: 100%;
    min-height: max(var(--touch), 2.6em);
    line-height: 1.1;
  }
  .caption div > :global(button:not(.icon)) {
    padding: 0 0.7em;
  }
</style>
