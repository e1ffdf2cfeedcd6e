<!-- The selector on a table screen. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Facing from '../../ui/Facing.svelte';
  import { games } from '../registry';
  import { isDrawing } from './draw';
  import { Fingers } from './fingers';
  import Ghosts from './Ghosts.svelte';
  import Invitation from './Invitation.svelte';
  import Scene from './Scene.svelte';

  const SILENT_AFTER_MS = 60_000;
  const DIM_AFTER_MS = 600_000;
  const table = useTable();
  const fingers = new Fingers(table);
  const options = $derived(table.view.get('selector')?.options);
  const drawing = $derived(isDrawing(table));
  const draw = $derived(table.view.get('draw'));
  const dismissAfterMs = $derived(draw?.dismissAfterMs ?? null);
  const decided = $derived(draw?.phase === 'WINNER' && draw.prints.length > 1 && !table.game);
  let touches = $state(0);
  let rest = $state<'awake' | 'silent' | 'dim'>('awake');
  let dismissible = $state(false);

  $effect(() => {
    void [touches, drawing];
    rest = 'awake';
    const timers = [
      setTimeout(() => (rest = 'silent'), SILENT_AFTER_MS),
      setTimeout(() => (rest = 'dim'), DIM_AFTER_MS),
    ];
    return () => timers.forEach(clearTimeout);
  });

  $effect(() => {
    dismissible = false;
    if (dismissAfterMs === null) return;
    const timer = setTimeout(() => (dismissible = true), dismissAfterMs);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!table.up) fingers.clear();
  });

  $effect(() =>
    table.onCue(
      'selector-full',
      ({ finger, limit }) => fingers.waiting.has(finger) && fingers.waiting.set(finger, limit),
    ),
  );
</script>

<svelte:window onpointerdown={() => touches++} />

<Scene {fingers} dim={rest === 'dim'}>
  {#if !drawing && options}
    <Ghosts silent={rest !== 'awake'} />
    <Invitation {options} />
  {:else if dismissible && draw}
    {#each ['bottom', 'top'] as const as edge (edge)}
      <Facing {edge} layer="1">
        <button class="button" onclick={() => table.send({ action: 'dismiss-draw', draw: draw.id })}> Done </button>
      </Facing>
    {/each}
  {/if}
  {#if decided}
    {#each ['bottom', 'top'] as const as edge (edge)}
      <Facing {edge} layer="1">
        {#each games.filter((game) => game.followsDraw) as game (game.name)}
          <button class="button play" onclick={() => table.send({ action: 'switch-game', game: game.name })}>
            <game.icon size={24} />{game.title}
          </button>
        {/each}
      </Facing>
    {/each}
  {/if}
</Scene>

<style>
  button {
    position: absolute;
    right: 10px;
    bottom: 10px;
    border: 0;
    border-radius: 2em;
    background: var(--accent);
    color: var(--backdrop);
    font-weight: 800;
  }

  .play {
    right: auto;
    left: 10px;
  }
</style>
