<!-- The tools and the props. -->
<script lang="ts">
  import type { PropKind } from '../../../protocol/tabletop';
  import { Pen } from './art/pen';
  import { PROP_GROUPS, PROPS, span } from './art/props';
  import type { Canvas } from './art/textures';
  import { propTool, TOOLS, type Tool } from './tools';

  let { tool = $bindable() }: { tool: Tool } = $props();

  const ICON_PX = 96;

  function drawIcon(element: HTMLCanvasElement, kind: PropKind): void {
    const canvas = element.getContext('2d', { willReadFrequently: true }) as unknown as Canvas;
    const cell = ICON_PX / (span(kind) + 0.4);
    canvas.setTransform(cell, 0, 0, cell, ICON_PX / 2, ICON_PX / 2);
    PROPS[kind].draw(new Pen(canvas, 1));
  }
</script>

<div class="tools" role="group" aria-label="Tools">
  {#each TOOLS as one (one.name)}
    <button
      class="button quiet"
      title="{one.name} ({one.key?.toUpperCase()})"
      aria-pressed={tool === one}
      onclick={() => (tool = one)}
    >
      <one.icon size={20} />{one.name}
    </button>
  {/each}
</div>
{#each PROP_GROUPS as { name, kinds } (name)}
  <h3>{name}</h3>
  <div class="tools" role="group" aria-label={name}>
    {#each kinds as kind (kind)}
      <button class="button quiet" aria-pressed={tool.prop === kind} onclick={() => (tool = propTool(kind))}>
        <canvas width={ICON_PX} height={ICON_PX} {@attach (canvas) => drawIcon(canvas, kind)}></canvas>{PROPS[kind]
          .name}
      </button>
    {/each}
  </div>
{/each}

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
  }

  .tools > button.button {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: 5px 0 3px;
    font-size: 11px;
    line-height: 1.1;
    white-space: normal;
  }

  canvas {
    width: 46px;
    height: 46px;
    border-radius: 8px;
    background: #6f675b;
  }

  h3 {
    margin: 10px 4px 2px;
    color: var(--brass-light);
    font-size: 14px;
  }
</style>
