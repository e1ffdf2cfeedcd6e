<!-- What lies round the screensaver: a hint for each edge, and the selector's own buttons. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { DrawOptions } from '../../protocol/selector';
  import MuteButton from '../../sound/MuteButton.svelte';
  import { EDGES, type Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import FullscreenButton from '../../ui/FullscreenButton.svelte';
  import { modeName } from './draw';
  import Modes from './Modes.svelte';

  const QUESTIONS = {
    FIRST: 'Who goes first?',
    WINNERS: 'Who will it be?',
    TEAMS: 'Who is with whom?',
    ORDER: 'In what order?',
  };
  let { options }: { options: DrawOptions } = $props();
  let choosingFrom = $state<Edge>();
  // Only Safari on iOS has this, and it has no fullscreen for pages outside the home screen.
  const inIosBrowser = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
</script>

{#each EDGES as edge (edge)}
  <Facing {edge}>
    <p class="hint {edge}">
      <strong>{QUESTIONS[options.mode]}</strong>
      {options.tap ? 'Everyone, tap the screen once' : 'Everyone, hold a finger on the screen'}
      {#if inIosBrowser && edge === 'bottom'}<small>For the whole screen: Share, then Add to Home Screen</small>{/if}
    </p>
    {#if edge === 'bottom' || edge === 'top'}
      <button class="button tool mode" onclick={() => (choosingFrom = edge)}>
        <SlidersHorizontal size={18} />{modeName(options)}
      </button>
      <div class="tool row"><MuteButton /><FullscreenButton /></div>
    {/if}
  </Facing>
{/each}
{#if choosingFrom}<Modes {options} edge={choosingFrom} onclose={() => (choosingFrom = undefined)} />{/if}

<style>
  p.hint {
    position: absolute;
    inset: auto 0 calc(50px + 0.8em);
    display: grid;
    text-align: center;
    pointer-events: none;
  }

  strong {
    font-size: 1.6em;
    font-weight: 800;
    letter-spacing: 0.16em;
    text-shadow: 0 0 0.6em;
    text-transform: uppercase;
    animation: breathe 2400ms ease-in-out infinite alternate;
  }

  p:is(.left, .right) {
    font-size: 0.85em;
  }

  .tool {
    position: absolute;
    bottom: 6px;
    color: var(--accent);
    font-size: 16px;
  }

  .mode {
    left: 58px;
    padding: 0 14px;
    border-radius: 22px;
  }

  .row {
    right: 58px;
  }

  .mode,
  .row :global(button:not([aria-pressed='true'])) {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
    background: var(--backdrop);
  }

  @container (max-width: 770px) {
    .tool {
      bottom: 56px;
    }

    .mode {
      left: 6px;
    }

    .row {
      right: 6px;
    }

    p.hint:is(.top, .bottom) {
      bottom: 110px;
    }
  }

  @container (max-height: 420px) {
    p.hint:is(.left, .right) {
      bottom: 0.8em;
    }
  }

  @keyframes breathe {
    to {
      opacity: 0.72;
    }
  }
</style>
