<!-- The builder's page, once it has a plan. -->
<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Scan from '@lucide/svelte/icons/scan';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import type { Prop, Theme } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import Easel from './Easel.svelte';
  import { Editor, type Work } from './editor.svelte';
  import Palette from './Palette.svelte';
  import Start from './Start.svelte';
  import { ROOM, TOOLS } from './tools';

  let { scene, work, file, onclose }: { scene?: string; work: Work; file?: File; onclose: () => void } = $props();

  const THEMES: Record<Theme, string> = {
    DUNGEON: 'Dungeon',
    CAVE: 'Cave',
    TIMBER: 'Timber house',
    OUTDOORS: 'Outdoors',
  };

  const desk = useDesk();
  const editor = untrack(() => new Editor(desk.table, scene, work));
  let tool = $state.raw(ROOM);
  let size = $state(0);
  let picked = $state.raw<Prop>();
  let easel: Easel;

  const selected = $derived(picked && editor.plan.props.includes(picked) ? picked : undefined);
  const widths = $derived(tool.brush?.widths);
  const live = $derived(desk.table.view.get('scene/', scene)?.live);

  $effect(() => {
    if (editor.plan && desk.table.up) untrack(() => void editor.draw());
  });

  $effect(() => {
    if (file) untrack(() => void editor.import(file));
    return () => editor.stop();
  });

  function replaceSelected(next?: Prop): void {
    if (!selected) return;
    const props = editor.plan.props.filter((prop) => prop !== selected);
    editor.change({ props: next ? [...props, next] : props });
    picked = next;
  }

  const turn = (): void => replaceSelected(selected && { ...selected, turn: (selected.turn + 45) % 360 });

  async function save(show: boolean): Promise<void> {
    const saved = await editor.save();
    if (!saved) return;
    void desk.table.send({ action: 'open-scene', scene: saved });
    if (show) desk.show(saved);
    onclose();
  }

  function onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (key === 'escape') {
      event.preventDefault();
      easel.cancel();
      picked = undefined;
    }
    if (event.altKey || (event.target as Element).matches('input:not([type=checkbox], [type=file])')) return;
    if (event.ctrlKey || event.metaKey) {
      if (key === 'y' || (key === 'z' && event.shiftKey)) editor.redo();
      else if (key === 'z') editor.undo();
      else return;
    } else if (key === 't') turn();
    else if (key === 'f') easel.fit();
    else if (key === 'delete' || key === 'backspace') replaceSelected();
    else if (TOOLS.some((one) => one.key === key)) tool = TOOLS.find((one) => one.key === key) ?? tool;
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={onKey} />

<header class="line" inert={!!editor.saving}>
  <IconButton
    label="Close the builder"
    hint="Close. This tab keeps what you have not saved."
    icon={X}
    onclick={onclose}
  />
  <input class="field name" aria-label="Name" maxlength="120" bind:value={editor.name} />
  <select
    class="field theme"
    aria-label="Theme"
    value={editor.plan.theme}
    onchange={(event) => editor.change({ theme: event.currentTarget.value as Theme })}
  >
    {#each Object.entries(THEMES) as [value, name] (value)}<option {value}>{name}</option>{/each}
  </select>
  <IconButton label="Undo" icon={Undo2} disabled={!editor.canUndo} onclick={() => editor.undo()} />
  <IconButton label="Redo" icon={Redo2} disabled={!editor.canRedo} onclick={() => editor.redo()} />
  <button class="button quiet" disabled={!editor.changed} onclick={() => editor.startOver()}>
    {scene ? 'Discard changes' : 'Start over'}
  </button>
  <span class="grow"></span>
  <button class={['button', { primary: live }]} disabled={editor.busy} onclick={() => save(false)}>Save</button>
  {#if !live}<button class="button primary" disabled={editor.busy} onclick={() => save(true)}>
      Save and show
    </button>{/if}
</header>

<div class="palette" inert={!!editor.saving}><Palette bind:tool /></div>

<div class="middle">
  <Easel bind:this={easel} {editor} {tool} {size} bind:selected={() => selected, (prop) => (picked = prop)} />
  {#if editor.saving}
    <div class="notice stack" role="status">
      {editor.saving.step}…<progress aria-label="Saving" value={editor.saving.fraction}></progress>
    </div>
  {:else if editor.problem}
    <p class="notice problem" role="alert">
      {editor.problem}{editor.outdated ? ' Saving now replaces the other version.' : ''}
    </p>
  {/if}
</div>

<footer class="line">
  <p class="grow note"><b>{tool.name}.</b> {tool.hint}</p>
  {#if widths && widths[0] !== widths[1]}
    {#each ['Narrow', 'Wide', 'Widest'] as name, i (name)}
      <button class="button quiet" aria-pressed={size === i} onclick={() => (size = i)}>{name}</button>
    {/each}
  {:else if selected}
    <IconButton label="Turn" hint="Turn (T)" caption="Turn" icon={RotateCw} onclick={turn} />
    <IconButton
      label="Remove"
      hint="Remove (Delete)"
      caption="Remove"
      icon={Trash2}
      onclick={() => replaceSelected()}
    />
  {/if}
  <IconButton label="Zoom out" icon={ZoomOut} onclick={() => easel.zoom(1 / 1.4)} />
  <IconButton label="Zoom in" icon={ZoomIn} onclick={() => easel.zoom(1.4)} />
  <IconButton label="Fit the plan" hint="Fit the plan (F)" icon={Scan} onclick={() => easel.fit()} />
</footer>

{#if !scene}<div class="start" inert={!!editor.saving}><Start {editor} /></div>{/if}

<style>
  header,
  footer {
    padding: 4px 8px;
  }

  header {
    grid-area: top;
    border-bottom: 1px solid var(--line);
  }

  .name {
    flex: 0 1 440px;
    color: var(--brass-light);
    font-family: var(--font-display);
  }

  .theme {
    flex: 0 0 150px;
  }

  .palette,
  .start {
    overflow-y: auto;
  }

  .palette {
    grid-area: palette;
    width: 252px;
    padding: 6px;
    border-right: 1px solid var(--line);
  }

  .start {
    grid-area: start;
    width: 200px;
    border-left: 1px solid var(--line);
  }

  .middle {
    position: relative;
    grid-area: plan;
  }

  footer {
    grid-area: foot;
    gap: 2px;
    /* Tall enough for its longest hint, so that the plan never moves under the hand. */
    height: 68px;
    border-top: 1px solid var(--line);
  }

  footer .button {
    padding: 0 8px;
  }

  footer b {
    color: var(--ivory);
  }

  .notice {
    position: absolute;
    inset: 12px 12px auto;
    max-width: 460px;
    margin: auto;
    padding: 12px 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  progress {
    width: 100%;
    accent-color: var(--brass);
  }
</style>
