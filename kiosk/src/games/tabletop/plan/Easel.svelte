<!-- The plan's picture, and the DM's hand on it. -->
<script lang="ts">
  import type { Point, Prop, Stroke } from '../../../protocol/tabletop';
  import { noFling } from '../../../ui/noFling';
  import { distance } from '../board/camera';
  import { PROPS } from './art/props';
  import type { Editor } from './editor.svelte';
  import { moved, onPlan, propAt, propUnder, squareOf, strokeOf, withOpening, withStroke } from './edits';
  import Ghost from './Ghost.svelte';
  import Marks from './Marks.svelte';
  import type { Tool } from './tools';
  import { Viewport, type Drag } from './viewport.svelte';

  interface Props {
    editor: Editor;
    tool: Tool;
    size: number;
    selected?: Prop;
  }

  let { editor, tool, size, selected = $bindable() }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let stroke = $state.raw<Stroke>();
  let held = $state.raw<Prop>();

  const viewport = new Viewport(press);
  const { plan, shown } = $derived(editor);
  const cols = $derived(plan.cols);
  const rows = $derived(plan.rows);
  const { x, y, scale } = $derived(viewport.shot);
  const grid = $derived(
    Array.from({ length: cols + 1 }, (_, col) => `M${col} 0V${rows}`).join('') +
      Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${cols}`).join(''),
  );
  /** What the picture lacks, unless the whole plan has been replaced. */
  const waiting = $derived(shown?.plan.contents?.title === plan.contents?.title ? shown?.plan : undefined);

  export const fit = (): void => viewport.fit(width, height, cols, rows);
  export const zoom = (factor: number): void => viewport.zoom(factor, { x: width / 2, y: height / 2 });
  export const cancel = (): void => viewport.cancel();

  $effect(fit);

  function press(start: Point): Drag | undefined {
    const { brush, opening, prop, entrance } = tool;
    const trail = [start];
    const drag = (show: (to: Point) => void, finish: (to: Point) => void): Drag => {
      const cancel = (): void => (stroke = held = undefined);
      show(start);
      return {
        move: (to) => (trail.push(to), show(to)),
        release: () => (finish(trail.at(-1) ?? start), cancel()),
        cancel,
      };
    };
    selected = undefined;
    if (editor.busy) return;
    if (brush) {
      return drag(
        () => (stroke = strokeOf(plan, brush, size, trail)),
        () =>
          stroke &&
          editor.change(
            withStroke(plan, brush.room ? { ...stroke, room: Math.random().toString(36).slice(2) } : stroke),
          ),
      );
    }
    if (opening || entrance) {
      return drag(
        () => {},
        (to) =>
          distance(start, to) < 1 &&
          editor.change(
            opening ? withOpening(plan, shown, opening, start) : { entrance: squareOf(onPlan(plan, start)) },
          ),
      );
    }
    const old = prop ? undefined : plan.props[propUnder(plan, start)];
    if (!prop && !old) return;
    return drag(
      (to) => (held = old ? moved(plan, old, start, to) : prop && propAt(plan, shown?.layout, prop, start, to)),
      () => {
        // A second tap on the same spot adds nothing.
        selected = plan.props.find(
          (one) => held && one.kind === held.kind && one.turn === held.turn && distance(one.at, held.at) < 0.01,
        );
        if (held && !selected)
          editor.change({ props: [...plan.props.filter((one) => one !== old), (selected = held)] });
      },
    );
  }

  function paint(canvas: HTMLCanvasElement): void {
    if (!shown) return;
    [canvas.width, canvas.height] = [shown.picture.width, shown.picture.height];
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(shown.picture);
  }
</script>

{#snippet frame({ kind, at, turn }: Prop)}
  {const [wide, deep] = $derived(PROPS[kind].size ?? [1, 1])}
  <path
    class="frame"
    transform="translate({at.x} {at.y}) rotate({turn})"
    d="M{-wide / 2} {-deep / 2}h{wide}v{deep}H.2L0 {deep / 2 + 0.25}L-.2 {deep / 2}H{-wide / 2}z"
  />
{/snippet}

<div
  class="easel"
  role="application"
  aria-label="Plan"
  aria-busy={shown?.plan !== plan}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={(event) => viewport.down(event)}
  onpointermove={(event) => viewport.move(event)}
  onpointerup={(event) => viewport.up(event)}
  onpointercancel={(event) => viewport.up(event)}
  onwheel={(event) => viewport.wheel(event)}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach noFling}
>
  <canvas
    style:translate="{x}px {y}px"
    style:width="{(shown?.plan.cols ?? cols) * scale}px"
    style:height="{(shown?.plan.rows ?? rows) * scale}px"
    {@attach paint}
  ></canvas>
  <svg>
    <g transform="translate({x} {y}) scale({scale})">
      <path d={grid} stroke="#fff" stroke-opacity="0.13" stroke-width={1 / scale} />
      {#if shown}<Marks plan={shown.plan} layout={shown.layout} />{/if}
    </g>
  </svg>
  <!-- A layer of its own, so that a drag draws nothing else again. -->
  <svg class="hand" aria-hidden="true">
    <g transform="translate({x} {y}) scale({scale})">
      {#if waiting}
        {#each plan.strokes.slice(waiting.strokes.length) as one (one)}<Ghost stroke={one} />{/each}
        {#each plan.props.slice(waiting.props.length) as one (one)}{@render frame(one)}{/each}
        {#each plan.openings.slice(waiting.openings.length) as one (one)}<circle
            class="frame"
            cx={one.at.x}
            cy={one.at.y}
            r="0.3"
          />{/each}
      {/if}
      {#if stroke}<Ghost {stroke} />{/if}
      {#if held ?? selected}{@render frame((held ?? selected) as Prop)}{/if}
    </g>
  </svg>
</div>

<style>
  .easel {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: #0d0b09;
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  canvas,
  svg {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }

  svg {
    width: 100%;
    height: 100%;
  }

  .hand {
    will-change: transform;
  }

  .frame {
    fill: #f0cf8530;
    stroke: var(--brass-light);
    stroke-width: 0.06;
  }
</style>
