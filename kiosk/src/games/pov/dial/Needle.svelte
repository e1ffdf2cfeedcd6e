<!-- The needle, and the face that it is dragged by. A drag may start anywhere, and turns it from where it is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { seatColour } from '../../../ui/seats';
  import type { Pov } from '../pov.svelte';
  import { degreesOf, LAST_NOTCH } from './geometry';
  import { Grip } from './grip.svelte';

  const SHAPE = 'M0-486 5-462 13-60 13 0H-13V-60L-5-462Z';
  let { pov }: { pov: Pov } = $props();
  let blade: HTMLElement;
  const grip = untrack(() => new Grip(pov, settle));
  const needle = $derived(pov.table.view.get('pov-needle'));
  const taken = $derived(!!needle?.hand && needle.hand !== pov.table.me?.connection);
  const free = $derived(pov.may('TURN') && !taken);
  const notch = $derived(grip.own?.notch ?? needle?.notch ?? LAST_NOTCH / 2);
  const degrees = $derived(degreesOf(notch + (grip.own?.lean ?? 0)));
  const held = $derived(!!grip.own?.lean);
  const holder = $derived(pov.table.view.get('seat/', needle?.seat));
  let before = untrack(() => ({ notch, taken, stage: pov.stage }));
  let direction = 1;

  /** Letting go seats it firmly, with a small overshoot. */
  function settle(): void {
    pov.sounds.seat();
    if (prefersReducedMotion.current) return;
    blade.animate({ transform: [0, 1, -0.45, 0.15, 0].map((swing) => `rotate(${swing * direction}deg)`) }, 260);
  }

  $effect(() => {
    if (free) return () => grip.drop();
  });

  $effect(() => {
    const now = { notch, taken, stage: pov.stage };
    untrack(() => {
      if (before.stage !== 'GUESS') return;
      if (now.stage !== 'GUESS') return pov.sounds.latch();
      if (now.notch !== before.notch) {
        direction = Math.sign(now.notch - before.notch);
        pov.sounds.click(now.notch);
      }
      if (before.taken && !now.taken) settle();
    });
    before = now;
  });
</script>

<div class="turning pip" style:rotate="{degreesOf(notch)}deg"></div>
<div class={['turning shadow', { held }]} style:rotate="{degrees}deg">
  <svg viewBox="-15 -490 30 490" aria-hidden="true"><path d={SHAPE} /></svg>
</div>
<div class={['turning', { held }]} style:rotate="{degrees}deg" bind:this={blade}>
  <svg viewBox="-15 -490 30 490" aria-hidden="true">
    <path d={SHAPE} fill="#f0402e" stroke="#5e0d06" stroke-width="1.5" />
    <path d="M0-486 5-462 13-60 13 0H0Z" fill="#b81f12" />
  </svg>
</div>
<div class="hub"></div>
{#if needle?.hand}
  <p class="hand clip" style:background={holder ? seatColour(holder.number) : 'var(--ivory)'}>
    {holder?.name ?? 'The table'} has the needle
  </p>
{/if}
<div
  class={['face', { free }]}
  role="slider"
  tabindex={free ? 0 : -1}
  aria-label="Needle"
  aria-valuemin={0}
  aria-valuemax={LAST_NOTCH}
  aria-valuenow={notch}
  aria-disabled={!free}
  onpointerdown={(event) => free && grip.grab(event, event.currentTarget, notch)}
  onpointermove={(event) => grip.move(event)}
  onpointerup={(event) => grip.release(event)}
  onpointercancel={(event) => grip.release(event)}
  onkeydown={(event) => free && grip.step(event, notch)}
></div>

<style>
  .turning {
    position: absolute;
    bottom: 0;
    left: 48.75cqw;
    z-index: 1;
    width: 2.5cqw;
    height: 40.83cqw;
    transform-origin: bottom;
    transition: rotate 55ms cubic-bezier(0.2, 1.3, 0.6, 1);
    will-change: rotate;
  }

  /* Under the finger it moves on every frame: a transition would start over each time, and trail by one. */
  .held {
    transition: none;
  }

  svg {
    display: block;
  }

  .shadow {
    opacity: 0.32;
    translate: 0.7cqw 0.6cqw;
  }

  /* A light in the notch that has caught. It jumps at once, while the needle is still leaning. */
  .pip {
    background: radial-gradient(circle at 50% 1.25cqw, #fff6d8 0.45cqw, #ffb03a99 0.7cqw, transparent 1.25cqw);
    transition: none;
  }

  .hub {
    position: absolute;
    bottom: -5.2cqw;
    left: 44.8cqw;
    z-index: 2;
    width: 10.4cqw;
    height: 10.4cqw;
    border: 0.7cqw solid #d9ae54;
    border-radius: 50%;
    background: radial-gradient(circle at 36% 30%, #ff8a76, #e0301e 40%, #8f140a);
    box-shadow:
      0.4cqw 0.7cqw 1.4cqw #000a,
      inset 0 0 0.8cqw #0008;
  }

  .hand {
    position: absolute;
    bottom: 13cqw;
    left: 50%;
    z-index: 2;
    max-width: 60cqw;
    padding: 0.15em 0.8em;
    border-radius: 1em;
    color: var(--ink);
    font-size: max(12px, 2.1cqw);
    font-weight: 700;
    translate: -50%;
  }

  .face {
    position: absolute;
    inset: 0;
    z-index: 2;
    border-radius: 50cqw 50cqw 0 0;
    touch-action: none;
  }

  .free {
    cursor: grab;
  }
</style>
