<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import Calibrate from './Calibrate.svelte';
  import { nudge, STEPS } from './frame';

  const MODES = [
    ['FIT', 'Fit'],
    ['FOLLOW', 'Follow the turn'],
    ['LOCKED', 'True scale'],
  ] as const;
  const FIGURES = [
    ['characters', 'Characters'],
    ['monsters', 'Monsters'],
  ] as const;
  const ARROWS = { ArrowLeft, ArrowUp, ArrowDown, ArrowRight };
  const desk = useDesk();
  const { table } = desk;
  const mat = $derived(table.view.get('mat')?.mat);
  const miniatures = $derived(table.view.get('mat')?.miniatures);
  let calibrating = $state(false);
</script>

<div class="line">
  {#each MODES as [mode, name] (mode)}
    <button
      class="button"
      aria-pressed={mat?.mode === mode}
      onclick={() => table.send({ action: 'set-mat-mode', mode })}
    >
      {name}
    </button>
  {/each}
</div>
<div class="line">
  {#each Object.entries(STEPS) as [key, step] (key)}
    <IconButton
      label="Projector {key.slice('Arrow'.length).toLowerCase()}"
      icon={ARROWS[key as keyof typeof ARROWS]}
      onclick={() => desk.board && nudge(desk.board, step)}
    />
  {/each}
  <button class={['button grow', { primary: !mat?.calibration.diagonal }]} onclick={() => (calibrating = true)}>
    Calibrate
  </button>
</div>
{#if miniatures}
  <div class="line" role="group" aria-label="For miniatures, hide">
    <span>For miniatures, hide</span>
    {#each FIGURES as [kind, name] (kind)}
      <button
        class="button"
        aria-pressed={miniatures[kind]}
        onclick={() =>
          table.send({
            action: 'set-miniatures',
            miniatures: { ...miniatures, [kind]: !miniatures[kind] },
            only: [kind],
          })}
      >
        {name}
      </button>
    {/each}
  </div>
{/if}
{#if !table.view.get('projector')}<p class="note problem">No projector is connected.</p>{/if}
{#if calibrating && mat}<Calibrate calibration={mat.calibration} onclose={() => (calibrating = false)} />{/if}
