<!-- The draw as the panel and the projector both show it. With `fingers`, it is a table screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../../link/table.svelte';
  import { onBox } from '../../link/kiosk';
  import { useSpeaker } from '../../sound/speaker.svelte';
  import type { Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import { noFling } from '../../ui/noFling';
  import Chosen from './Chosen.svelte';
  import { colourOf } from './draw';
  import type { Fingers } from './fingers';
  import Prints from './Prints.svelte';
  import './selector.css';
  import { play } from './sounds';
  import TimerLine from '../../ui/TimerLine.svelte';

  let { fingers, dim = false, children }: { fingers?: Fingers; dim?: boolean; children?: Snippet } = $props();
  const table = useTable();
  const speaker = useSpeaker();
  const small = Math.min(screen.width, screen.height) < 600;
  const sides: Edge[] = $derived(fingers ? ['bottom', 'top'] : ['bottom']);
  const draw = $derived(table.view.get('draw'));
  const settings = $derived(table.view.get('selector-settings')?.settings);
  const players = $derived(draw?.prints.length ?? 0);
  const first = $derived(draw?.prints.find((print) => print.place === 1));

  $effect(() => table.onCue('selector-sound', (sound) => onBox || play(speaker, sound)));
</script>

{#if draw && settings}
  <div
    class={['selector', { small, dim, projected: !fingers }]}
    data-phase={draw.phase}
    style:--accent={settings.accent}
    style:--backdrop={settings.background}
  >
    <div class="scope"></div>
    {#if draw.phase === 'SCREENSAVER' && !dim}<div class="sweep"></div>{/if}
    {#if fingers}<div class="glass" {@attach (glass) => fingers.listen(glass)} {@attach noFling}></div>{/if}
    {#if draw.phase === 'LOCKED'}<div class="flash"></div>{/if}
    {#if first}<div class="flash slow" style:color={first.seat ? undefined : colourOf(table, first.number)}></div>{/if}
    {@render children?.()}
    <!-- Without a link these fingers are no longer in any draw. -->
    {#if table.up}
      <Prints {draw} {fingers} />
      {#if draw.endsAt !== null}
        <TimerLine label="Time left to join" endsAt={draw.endsAt} lengthMs={settings.timerMs} />
        {#each sides as edge (edge)}
          <Facing {edge}><p class="pill">{players} {players === 1 ? 'player' : 'players'}</p></Facing>
        {/each}
      {/if}
      {#if first && !first.seat && (draw.mode === 'FIRST' || players === 1)}
        <Chosen number={first.number} alone={players === 1} upright={!fingers} />
      {/if}
    {/if}
  </div>
{/if}

<style>
  .selector {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: var(--backdrop);
    color: var(--accent);
    font: var(--selector-text) / 1.3 var(--selector-font);
    pointer-events: none;
  }

  .dim::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: calc(var(--layer-chrome) + 1);
    background: #000a;
  }

  .scope,
  .glass,
  .flash {
    position: absolute;
    inset: 0;
  }

  .glass {
    pointer-events: auto;
    touch-action: none;
  }

  /* Scanlines, cross hairs, range rings and a glow. It is painted once. */
  .scope {
    background:
      repeating-linear-gradient(var(--backdrop) 0 1px, transparent 1px 3px),
      linear-gradient(currentColor 0 0) center / 1px 100% no-repeat,
      linear-gradient(currentColor 0 0) center / 100% 2px no-repeat,
      repeating-radial-gradient(
        circle,
        transparent 0 calc(16vmin - 2px),
        currentColor calc(16vmin - 1px),
        transparent 16vmin
      ),
      radial-gradient(ellipse, currentColor -60%, transparent 75%);
    opacity: 0.2;
  }

  .sweep {
    position: absolute;
    top: calc(50% - 48vmin);
    left: calc(50% - 48vmin);
    width: 96vmin;
    height: 96vmin;
    border-radius: 50%;
    background: conic-gradient(transparent 76%, currentColor 130%);
    opacity: 0.3;
    animation: sweep 7s linear infinite;
  }

  .flash {
    background: currentColor;
    opacity: 0;
    animation: flash 320ms ease-out;
  }

  .slow {
    animation-duration: 800ms;
  }

  p.pill {
    position: absolute;
    bottom: 1.1em;
    left: 50%;
    padding: 0.15em 1em;
    border: 2px solid;
    border-radius: 2em;
    background: var(--backdrop);
    font-weight: 800;
    letter-spacing: 0.14em;
    text-transform: uppercase;
    translate: -50%;
    pointer-events: none;
  }

  @keyframes sweep {
    to {
      transform: rotate(1turn);
    }
  }

  @keyframes flash {
    from {
      opacity: 0.55;
    }
  }
</style>
