<!-- The lid turns about the hub and down into the base. Its handle rides in a slot round the housing. -->
<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import type { Pov } from '../pov.svelte';
  import { arc, FACE_RADIUS, sector, sweepFrom, type Sweep } from './geometry';

  /** The handle must go this far to free the catch, so that a brush reveals nothing. */
  const CATCH_DEGREES = 12;
  const HANDLE_TRAVEL = 170;
  const RASP_DEGREES = 5;
  const RAYS = Array.from({ length: 11 }, (_, ray) =>
    sector(-90 + (ray * 2 + 0.5) * (180 / 22), -90 + (ray * 2 + 1.5) * (180 / 22), 372),
  ).join('');

  let { pov, open }: { pov: Pov; open: boolean } = $props();
  let well: HTMLElement;
  let hand: { pointer: number; sweep: Sweep; raspedAt: number } | null = null;
  const revealed = $derived(pov.stage === 'SCORED');
  // Until the daemon has sent the target there is nothing under the lid, so it only strains.
  const degrees = $derived(
    pov.slid === null ? (open ? 180 : 0) : revealed ? pov.slid : Math.min(pov.slid, CATCH_DEGREES) / 5,
  );
  const ms = $derived(pov.slid !== null ? 70 : revealed ? pov.slideMs : 220);

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (hand || !pov.may('OPEN')) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    hand = { pointer: event.pointerId, sweep: sweepFrom(well, event), raspedAt: 0 };
    pov.slid = 0;
  }

  function slide(event: PointerEvent): void {
    if (hand?.pointer !== event.pointerId) return;
    const slid = (pov.slid = Math.max(0, (hand.sweep.to(event).degrees * 180) / HANDLE_TRAVEL));
    if (!pov.freedHere && slid >= CATCH_DEGREES) {
      pov.freed = pov.id;
      pov.sounds.seat();
      pov.do('open-lid');
    }
    if (pov.freedHere && Math.abs(slid - hand.raspedAt) >= RASP_DEGREES) {
      hand.raspedAt = slid;
      pov.sounds.rasp(1);
    }
    if (slid >= HANDLE_TRAVEL) release(event);
  }

  function release(event: PointerEvent): void {
    if (hand?.pointer === event.pointerId) hand = pov.slid = null;
  }
</script>

<div class="well" bind:this={well} style:--ms="{ms}ms">
  <div class="lid" style:rotate="{degrees}deg">
    <svg viewBox="-405 -405 810 405" aria-hidden="true">
      <radialGradient id="pov-lid" gradientUnits="userSpaceOnUse" cx="-90" cy="-260" r="520">
        <stop stop-color="#2c4a86" /><stop offset="1" stop-color="#111c3d" />
      </radialGradient>
      <path d={sector(-90, 90, FACE_RADIUS + 1)} fill="url(#pov-lid)" />
      <path d={RAYS} fill="#fff" fill-opacity="0.06" />
      <g fill="none" stroke="#d9ae54">
        <path d={arc(-90, 90, 384)} stroke-width="3" />
        <path d={arc(-90, 90, 373)} stroke-width="1.5" />
        <path d={arc(-90, 90, 112)} stroke-width="3" />
        <path d={arc(-88, 88, 128)} stroke-width="6" stroke-dasharray="0 17" stroke-linecap="round" />
        <path d="M-405-3H0" stroke-width="7" />
      </g>
    </svg>
  </div>
</div>
<div class="arm" style:--ms="{ms}ms" style:rotate="{(degrees / 180 - 0.5) * HANDLE_TRAVEL}deg">
  {#if pov.may('OPEN') && pov.slid === null}<span class="arrow"><ChevronsUp size="100%" /></span>{/if}
  <button
    class={{ ready: pov.may('OPEN') }}
    aria-label="Slide the lid open"
    aria-disabled={!pov.may('OPEN')}
    onpointerdown={grab}
    onpointermove={slide}
    onpointerup={release}
    onpointercancel={release}
    onkeydown={(event) => ['Enter', ' ', 'ArrowRight'].includes(event.key) && pov.may('OPEN') && pov.do('open-lid')}
  ></button>
</div>

<style>
  .well {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .lid,
  .arm {
    position: absolute;
    bottom: 0;
    transform-origin: bottom;
    transition: rotate var(--ms) ease-in-out;
    will-change: rotate;
  }

  .lid {
    left: 16.25cqw;
    width: 67.5cqw;
  }

  svg {
    display: block;
  }

  .arm {
    left: 50%;
    z-index: 3;
    height: 44.4cqw;
  }

  button {
    position: absolute;
    width: max(56px, 11cqw);
    height: max(56px, 11cqw);
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
    pointer-events: none;
    touch-action: none;
  }

  button::before,
  .ready::after {
    content: '';
    position: absolute;
    inset: calc(50% - 3.2cqw);
    border-radius: 50%;
  }

  button::before {
    background:
      radial-gradient(circle, #fff3cd, #d9ae54 48%, #6d4c14 54%, transparent 58%),
      repeating-conic-gradient(#f0cf85 0 8deg, #8a6420 0 15deg);
    box-shadow: 0 0 1.2cqw #000;
  }

  .ready {
    pointer-events: auto;
    cursor: grab;
  }

  .ready::after {
    border: 3px solid var(--brass-light);
    animation: beckon 1100ms ease-out infinite;
  }

  .arrow {
    position: absolute;
    top: -2.4cqw;
    left: 4.5cqw;
    width: 6cqw;
    height: 6cqw;
    color: var(--ivory);
    rotate: 99deg;
    animation: nudge 1100ms ease-out infinite;
  }

  @keyframes beckon {
    to {
      opacity: 0;
      transform: scale(1.8);
    }
  }

  @keyframes nudge {
    to {
      opacity: 0.3;
      transform: translateY(-3cqw);
    }
  }
</style>
