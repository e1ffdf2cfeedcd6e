<!-- One point as the finger lands, and fives for as long as it stays. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  const HOLD_MS = 550;
  const REPEAT_MS = 350;

  let { sign, label, onstep }: { sign: 1 | -1; label: string; onstep: (points: number) => void } = $props();
  let held = $state(false);
  let pointer: number;
  let timer: ReturnType<typeof setTimeout>;

  function step(points: number, next: number, afterMs: number): void {
    onstep(sign * points);
    timer = setTimeout(() => step(next, 5, REPEAT_MS), afterMs);
  }

  function press(event: PointerEvent): void {
    if (event.button) return;
    letGo();
    held = true;
    pointer = event.pointerId;
    // Four more make the first five.
    step(1, 4, HOLD_MS);
  }

  function letGo(): void {
    held = false;
    clearTimeout(timer);
  }

  /** Another pointer that passes over the button does not end the hold. */
  function lift(event: PointerEvent): void {
    if (event.pointerId === pointer) letGo();
  }

  $effect(() => () => clearTimeout(timer));
</script>

<svelte:window onblur={letGo} />

<!-- Only a click from the keyboard counts, since a pointer has had its step already. -->
<button
  class={{ held }}
  aria-label={label}
  onpointerdown={press}
  onpointerup={lift}
  onpointerleave={lift}
  onpointercancel={lift}
  oncontextmenu={(event) => event.preventDefault()}
  onclick={(event) => event.isTrusted && !event.detail && onstep(sign)}
>
  <span>
    {#if sign > 0}<Plus size="62%" strokeWidth={3} />{:else}<Minus size="62%" strokeWidth={3} />{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: 1 0 var(--touch);
    place-items: center;
    padding: 0;
    border: 0;
    background: none;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  span {
    display: grid;
    place-items: center;
    width: max(32px, min(46cqh, 21cqw));
    aspect-ratio: 1;
    border: 1px solid #4d350e;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fdeebb, #d9ae54 55%, #96691f);
    box-shadow: 0 2px 3px #0009;
    color: #2a1c06;
  }
  .held span {
    background: #fff3cc;
    box-shadow: none;
    scale: 0.92;
  }
</style>
