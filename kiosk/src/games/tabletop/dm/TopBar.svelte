<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Eye from '@lucide/svelte/icons/eye';
  import Footprints from '@lucide/svelte/icons/footprints';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { reader } from '../note/reader.svelte';
  import { worded } from '../../../link/words';

  let { drawer = $bindable(), bar }: { drawer: boolean; bar: Snippet } = $props();
  const desk = useDesk();
  const { table } = desk;
  const playing = $derived(table.game === 'tabletop');
  const live = $derived(playing ? table.view.all('scene/').find((scene) => scene.live) : undefined);
  const blackout = $derived(!!table.view.get('controls')?.blackout);
  const history = $derived(table.view.get('history'));
  const mayTakeBack = $derived(!!table.view.get('take-back'));
  const scene = $derived(desk.scene);
  const occupied = $derived(!!table.view.get('group/', scene?.id));
</script>

<header class="line">
  <IconButton
    label="Drawer"
    hint="Scenes, tokens, handouts and party"
    icon={PanelLeft}
    pressed={drawer}
    onclick={() => (drawer = !drawer)}
  />
  <IconButton label="Notes" icon={NotebookText} pressed={reader.shown} onclick={() => (reader.shown = !reader.shown)} />
  <div class="line grow">
    <button
      class={['button quiet scene', { live: live && !blackout }]}
      disabled={!live}
      onclick={() => live && table.send({ action: 'open-scene', scene: live.id })}
    >
      <small>{live && blackout ? 'Blacked out' : 'Live'}</small><span class="clip">
        {live?.setting.name ?? 'Nothing'}
      </span>
    </button>
    {#if scene && scene !== live}
      <p class={['scene', { live: occupied }]}>
        <small>
          {!occupied ? 'Preparing' : table.view.get('controls')?.blackout ? 'Their scene' : 'Live on their phones'}
        </small><span class="clip">{scene.setting.name}</span>
      </p>
      <button class={['button', { primary: !occupied }]} onclick={() => desk.show(scene.id)}>
        {occupied ? 'Show this group' : 'Go live'}
      </button>
    {/if}
  </div>
  <button
    class="button quiet wide"
    title="View as players"
    aria-pressed={desk.asPlayers}
    onclick={() => (desk.asPlayers = !desk.asPlayers)}
  >
    <Eye size={20} /><span>View as players</span>
  </button>
  <button
    class="button quiet wide"
    title="Blackout"
    aria-pressed={blackout}
    onclick={() => table.send({ action: 'set-blackout', on: !blackout })}
  >
    <MonitorOff size={20} /><span>Blackout</span>
  </button>
  <button
    class="button quiet wide"
    title="Clear dice and handouts from every screen"
    onclick={() => table.send({ action: 'clear-overlays' })}
  >
    <Eraser size={20} /><span>Clear</span>
  </button>
  <IconButton
    label="Take back"
    once
    hint="Take back the last thing that a player did on the map"
    icon={Footprints}
    disabled={!mayTakeBack}
    onclick={() => desk.takeBack('take-back')}
  />
  <IconButton
    label="Undo"
    hint="Undo {history?.undoWords ? worded(history.undoWords) : ''}"
    icon={Undo2}
    disabled={!history?.undo}
    onclick={() => desk.takeBack('undo')}
  />
  <IconButton
    label="Redo"
    hint="Redo {history?.redoWords ? worded(history.redoWords) : ''}"
    icon={Redo2}
    disabled={!history?.redo}
    onclick={() => desk.takeBack('redo')}
  />
  {@render bar()}
</header>

<style>
  header.line {
    grid-area: top;
    gap: 2px;
    padding: 5px 6px;
    border-bottom: 1px solid var(--line);
  }

  .scene {
    display: grid;
    flex: 0 1 auto;
    gap: 0;
    align-content: center;
    justify-content: start;
    min-width: 60px;
    padding: 0 10px;
    font-weight: 600;
    line-height: 1.2;
    text-align: left;
  }

  .scene:disabled {
    opacity: 1;
  }

  small {
    color: var(--muted);
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .live small {
    color: var(--bad);
  }

  .live small::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 5px;
    border-radius: 50%;
    background: currentColor;
    content: '';
  }

  .wide {
    padding: 0 10px;
  }

  @media (max-width: 1280px) {
    .wide span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      opacity: 0;
    }
  }
</style>
