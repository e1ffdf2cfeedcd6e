<!-- A line round the screen that drains. It is four bars that slide off in turn, so it costs no repaint. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { useTable } from '../link/table.svelte';

  const SIDES = ['top', 'right', 'bottom', 'left'];
  const EXITS = ['100%, 0', '0, 100%', '-100%, 0', '0, -100%'];
  const WARNINGS = [
    { share: 0.5, level: 'amber' },
    { share: 0.25, level: 'red' },
  ];
  /** A longer line moves once a second and never flashes, so that the screen is still in between. */
  const BRIEF_MS = 15_000;

  let { endsAt, lengthMs, label }: { endsAt: number; lengthMs: number; label: string } = $props();
  const table = useTable();
  const end = $derived(endsAt);
  let level = $state('green');

  function drain(side: number, bar: HTMLElement): () => void {
    const lengths = SIDES.map((_, i) => (i % 2 ? innerHeight.current : innerWidth.current) ?? 1);
    const msOf = (bars: number[]): number =>
      (lengthMs * bars.reduce((a, b) => a + b, 0)) / lengths.reduce((a, b) => a + b);
    const animation = bar.animate(
      { transform: ['none', `translate(${EXITS[side]})`] },
      {
        delay: end - table.now() - msOf(lengths.slice(side)),
        duration: msOf(lengths.slice(side, side + 1)),
        easing: lengthMs > BRIEF_MS ? `steps(${Math.ceil(msOf(lengths.slice(side, side + 1)) / 1000)})` : 'linear',
        fill: 'both',
      },
    );
    return () => animation.cancel();
  }

  $effect(() => {
    level = 'green';
    const timers = WARNINGS.map((warning) =>
      setTimeout(() => (level = warning.level), end - table.now() - warning.share * lengthMs),
    );
    return () => timers.forEach(clearTimeout);
  });
</script>

<div class={[level, { brief: lengthMs <= BRIEF_MS }]} role="timer" aria-label={label}>
  {#each SIDES as side, index (side)}<i class={side} {@attach (bar) => drain(index, bar)}></i>{/each}
</div>

<style>
  i {
    position: absolute;
    background: #39ff88;
  }

  .amber i {
    background: #ffb52e;
  }

  .red i {
    background: #ff3b30;
  }

  .red.brief i {
    animation: flash 340ms steps(2, jump-none) infinite;
  }

  .top,
  .bottom {
    width: 100%;
    height: var(--timer-size);
  }

  .left,
  .right {
    width: var(--timer-size);
    height: 100%;
  }

  .top {
    top: 0;
  }

  .right {
    right: 0;
  }

  .bottom {
    bottom: 0;
  }

  .left {
    left: 0;
  }

  @keyframes flash {
    to {
      opacity: 0.4;
    }
  }
</style>
