<!-- For what a stray touch must not do. It fills while held, and acts when full. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const HOLD_MS = 700;
  let { onhold, children, class: extra = '' }: { onhold: () => void; children: Snippet; class?: string } = $props();
  let holding = $state(false);
  let letGoEarly = $state(false);

  $effect(() => {
    if (!holding) return;
    const timer = setTimeout(() => {
      holding = letGoEarly = false;
      onhold();
    }, HOLD_MS);
    return () => clearTimeout(timer);
  });

  function release(): void {
    letGoEarly ||= holding;
    holding = false;
  }
</script>

<button
  class={['button', extra, { holding }]}
  style:--hold="{HOLD_MS}ms"
  onpointerdown={() => (holding = true)}
  onpointerup={release}
  onpointerleave={release}
  onpointercancel={release}
  onkeydown={(event) => (holding ||= !event.repeat && [' ', 'Enter'].includes(event.key))}
  onkeyup={release}
  onblur={release}
>
  {@render children()}
  <!-- Hidden and not replaced, because a button whose words change ignores the next press. -->
  <small hidden={letGoEarly}>hold</small><small class="urgent" hidden={!letGoEarly}>keep holding</small>
</button>

<style>
  button {
    position: relative;
    overflow: hidden;
    touch-action: none;
  }

  button::before {
    content: '';
    position: absolute;
    inset: 0;
    background: #d9ae5455;
    transform: scaleX(0);
    transform-origin: left;
  }

  .holding::before {
    transform: none;
    transition: transform var(--hold) linear !important;
  }

  small {
    color: var(--muted);
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .urgent {
    color: var(--brass-light);
  }
</style>
