<script lang="ts">
  import type { Pov } from './pov.svelte';
  import { promptFor } from './prompt';

  let { pov }: { pov: Pov } = $props();
  const [headline, detail] = $derived(promptFor(pov));
</script>

<div class={['prompt', { scored: pov.opened, long: headline.length > 34 }]} role="status">
  {#key headline}<strong>{headline}</strong>{/key}
  <span>{detail}</span>
</div>

<style>
  .prompt {
    display: grid;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  strong {
    font-size: 1.5em;
    font-weight: 800;
    animation: appear 250ms ease-out;
  }

  .long strong {
    font-size: 1.05em;
  }

  .scored strong {
    color: var(--brass-light);
  }

  span {
    color: var(--muted);
    font-size: max(13px, 0.85em);
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
</style>
