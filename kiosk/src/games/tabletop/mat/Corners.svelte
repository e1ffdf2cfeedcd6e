<!-- Keystone: the screen in small, with a handle on each corner of the picture. -->
<script lang="ts">
  import type { Point } from '../../../protocol/tabletop';
  import { noFling } from '../../../ui/noFling';
  import { clamp } from '../board/camera';
  import { STEPS } from './frame';
  import { cornersOnScreen, INWARD } from '../../../ui/surface/geometry';

  /** The daemon's limit. */
  const MAX_PULL = 0.3;
  const NUDGE = 0.001;
  /** A handle moves at a fraction of the hand's speed, because the real screen is so much larger than this one. */
  const PX_A_SCREEN = 900;
  let { corners, onchange }: { corners: Point[]; onchange: (corners: Point[], was: Point[]) => Promise<void> } =
    $props();
  let draft = $state.raw<Point[]>();
  const shown = $derived(draft ?? corners);
  const places = $derived(cornersOnScreen(shown));
  let hand: Point | undefined;

  /** One change is on its way at a time, and the latest follows it. */
  async function pull(index: number, by: Point): Promise<void> {
    const sending = !!draft;
    const inward = INWARD[index] ?? by;
    draft = shown.map(({ x, y }, i) =>
      i === index
        ? { x: clamp(x + by.x * inward.x, 0, MAX_PULL), y: clamp(y + by.y * inward.y, 0, MAX_PULL) }
        : { x, y },
    );
    if (sending) return;
    for (let sent = corners; sent !== draft;) {
      const was = sent;
      await onchange((sent = draft), was);
    }
    draft = undefined;
  }

  function drag(event: PointerEvent, index: number): void {
    if (!hand || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    void pull(index, { x: (event.clientX - hand.x) / PX_A_SCREEN, y: (event.clientY - hand.y) / PX_A_SCREEN });
    hand = { x: event.clientX, y: event.clientY };
  }

  function nudge(event: KeyboardEvent, index: number): void {
    const step = STEPS[event.key];
    if (step) void pull(index, { x: step.x * NUDGE, y: step.y * NUDGE });
  }
</script>

<div class="screen" {@attach noFling}>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    <polygon points={places.map(({ x, y }) => `${x},${y}`).join(' ')} />
  </svg>
  {#each places as { x, y }, i (i)}
    <button
      class="button icon"
      aria-label="Corner {i + 1}"
      style:left="{x * 100}%"
      style:top="{y * 100}%"
      onpointerdown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        hand = { x: event.clientX, y: event.clientY };
      }}
      onpointermove={(event) => drag(event, i)}
      onkeydown={(event) => nudge(event, i)}
    >
      {i + 1}
    </button>
  {/each}
</div>
<div class="line">
  <p class="grow muted">If the projector is at a slant, drag the corners until its picture is a rectangle.</p>
  <button
    class="button quiet"
    onclick={() =>
      onchange(
        INWARD.map(() => ({ x: 0, y: 0 })),
        corners,
      )}
  >
    Reset
  </button>
</div>

<style>
  .screen {
    position: relative;
    margin: 18px 22px;
    background: #000;
    aspect-ratio: 16 / 9;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: #4a3a1c;
  }

  .screen button {
    position: absolute;
    translate: -50% -50%;
    border-color: var(--brass);
    cursor: move;
    touch-action: none;
    user-select: none;
  }
</style>
