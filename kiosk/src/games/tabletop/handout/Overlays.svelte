<!-- The handout or initiative order that is up. Its size follows the font size of what holds it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import HandoutText from './HandoutText.svelte';
  import Order from '../combat/Order.svelte';

  const table = useTable();
  const overlay = $derived(table.view.get('overlay'));
  const handout = $derived(table.view.get('handout/', overlay?.handout)?.handout);
  const combat = $derived(table.view.get('combat/', 'live'));
  const onPhone = table.screen === 'player';
  let dismissed = $state.raw<typeof overlay>();

  /** Nobody can scroll the projector, so long text rolls up by itself while it is shown. */
  function creep(text: HTMLElement): (() => void) | undefined {
    if (onPhone || !overlay) return;
    const duration = Math.max(1, overlay.until - table.now() - 6000);
    const overflow = text.offsetHeight - (text.parentElement?.clientHeight ?? 0);
    const rolling = text.animate(
      { translate: `0 ${-Math.max(0, overflow)}px` },
      { duration, delay: 3000, fill: 'forwards' },
    );
    return () => rolling.cancel();
  }
</script>

{#if overlay && overlay !== dismissed && (handout || combat)}
  {#key overlay}
    <section class={['parchment', { onPhone }]} aria-label={handout ? 'Handout' : 'Initiative order'}>
      <div class="window">
        <div {@attach creep}>
          {#if overlay.personal}<p class="personal">For your eyes only</p>{/if}
          {#if handout}<HandoutText {handout} />{:else if combat}<Order {combat} />{/if}
        </div>
      </div>
      {#if onPhone}
        <button class="button icon quiet" aria-label="Put away" onclick={() => (dismissed = overlay)}>
          <X size={20} />
        </button>
      {/if}
    </section>
  {/key}
{/if}

<style>
  section {
    position: relative;
    display: flex;
    max-width: min(100%, 36em);
    min-height: 0;
    padding: 0.8em 1.1em;
    animation: unroll 240ms ease-out;
  }

  .window {
    flex: 1;
    overflow: hidden;
  }

  .onPhone {
    width: 100%;
    max-height: var(--handout-height);
    pointer-events: auto;
  }

  .onPhone .window {
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .onPhone :global(h2) {
    padding: 0 24px;
  }

  .personal {
    margin-bottom: 0.3em;
    color: #6e1109;
    font-size: 0.8em;
    font-weight: 700;
    text-align: center;
  }

  /* Its own patch of parchment, or it would be lost on a dark picture. */
  button.button {
    position: absolute;
    top: 0;
    right: 0;
    background: radial-gradient(closest-side, #ecd9a8 68%, transparent 72%);
  }

  @keyframes unroll {
    from {
      opacity: 0;
      translate: 0 -1em;
    }
  }
</style>
