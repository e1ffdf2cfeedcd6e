<!-- The tray's dice. A tap on one holds it; a tap beside them, or a flick anywhere, throws the rest. It fills its parent. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { noFling } from '../ui/noFling';
  import type { Tray } from './tray.svelte';
  import { faceOf, KINDS, layOutTray } from './trayLayout';
  import { hasWebGl } from './warm';

  const FLICK_PX = 30;

  let { tray, readonly = false }: { tray: Tray; readonly?: boolean } = $props();
  let width = $state(0);
  let height = $state(0);
  let solid = $state(false);
  let press = $state.raw<PointerEvent>();
  const dice = $derived(tray.view?.dice ?? []);
  const { homes, unit } = $derived(layOutTray(dice, width, height));

  function draw(host: HTMLElement): (() => void) | undefined {
    const { view, thrownAt, table } = tray;
    if (!view || !width || !height || !hasWebGl()) return;
    let stop = (): void => {};
    let wanted = true;
    import('./traySolids')
      .then(({ showTray }) => {
        if (!wanted) return;
        stop = showTray(host, view, table.now() - (thrownAt ?? -Infinity));
        solid = true;
      })
      .catch((fault) => console.warn('The dice are shown as text only.', fault));
    return () => {
      wanted = false;
      stop();
    };
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return;
    const [right, up] = [event.clientX - press.clientX, press.clientY - event.clientY];
    const onDie = (press.target as Element).closest('button');
    press = undefined;
    if (Math.hypot(right, up) > FLICK_PX) tray.throw((Math.atan2(right, up) / (2 * Math.PI) + 1) % 1);
    else if (!onDie) tray.throw(Math.random());
  }
</script>

<svelte:window onpointerup={lift} onpointercancel={() => (press = undefined)} />

<div
  class={['floor', { solid, pressed: press }]}
  role="group"
  aria-label="Dice tray"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--unit="{unit}px"
  onpointerdown={(event) => readonly || (press = event)}
  {@attach noFling}
>
  {#each dice as die, index (index)}
    <button
      class={{ wide: die.kind === 'D100', waiting: tray.rolling && !die.held }}
      aria-pressed={die.held}
      aria-label="{KINDS[die.kind]}: {faceOf(die)}"
      disabled={readonly}
      style:translate="{(homes[index]?.x ?? 0) * unit}px {-(homes[index]?.y ?? 0) * unit}px"
      onclick={() => (die.thrown ? tray.hold(index, !die.held) : tray.throw(Math.random()))}
    >
      <b>{faceOf(die)}</b>{#if die.held}<span><Lock size="60%" strokeWidth={3} /></span>{/if}
    </button>
  {/each}
  <div class="solids" {@attach draw}></div>
</div>

<style>
  .floor {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    min-width: 0;
    min-height: 0;
    border-radius: 1em;
    touch-action: none;
  }
  .pressed {
    background: radial-gradient(closest-side, #fff2, transparent);
  }
  .solids {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  button {
    position: relative;
    display: grid;
    grid-area: 1 / 1;
    place-items: center;
    width: calc(2.25 * var(--unit));
    height: calc(2.25 * var(--unit));
    padding: 0;
    border: 0;
    border-radius: var(--unit);
    background: none;
    touch-action: none;
  }
  .wide {
    width: calc(4.3 * var(--unit));
  }
  [aria-pressed='true'],
  button:enabled:active {
    background: #0005;
    box-shadow: inset 0 0 0 3px var(--brass-light);
  }
  b {
    min-width: 1.8em;
    padding: 0.25em;
    border-radius: 0.3em;
    background: var(--ivory);
    color: var(--ink);
    font-size: calc(0.7 * var(--unit));
  }
  .solid b,
  .waiting b {
    visibility: hidden;
  }
  span {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    display: grid;
    place-items: center;
    width: max(20px, 0.55 * var(--unit));
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--brass-light);
    color: var(--ink);
  }
</style>
