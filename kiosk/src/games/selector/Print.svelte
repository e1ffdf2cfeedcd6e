<!-- One fingerprint with its ring. Whoever shows it sets its transform, through `place`. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import Ridges from './Ridges.svelte';

  interface Props {
    colour: string;
    place: Attachment<HTMLElement>;
    look: 'waiting' | 'refused' | 'held' | 'slipping' | 'still' | 'unlit' | 'lit' | 'winner' | 'loser';
    number?: number;
    name?: string;
    label?: string;
  }

  let { colour, place, look, number, name, label }: Props = $props();
</script>

<div
  class="print {look}"
  role="img"
  aria-label={[name ?? (number ? `Player ${number}` : 'Finger'), label].filter(Boolean).join(': ')}
  style:color={colour}
  {@attach place}
>
  <div class="body">
    {#if look === 'held' || look === 'winner'}<span class="circle sonar"></span>{/if}
    <span class="circle ring"></span>
    <Ridges />
    {#if number && !name && !label}<b class="number">
        <span class={{ underlined: number === 6 || number === 9 }}>{number}</span>
      </b>{/if}
  </div>
  {#if name || label}
    <p class={['label', { inside: name }]}>
      {#if name}<span class="clip">{name}</span>{/if}
      {#if label}<strong>{label}</strong>{/if}
    </p>
  {/if}
</div>

<style>
  .print,
  .body {
    position: absolute;
    top: 0;
    left: 0;
  }

  .print,
  .lit .body,
  .unlit .body {
    will-change: transform;
  }

  .body {
    transition:
      opacity 200ms,
      scale 200ms;
    animation: land 160ms ease-out;
  }

  .circle {
    position: absolute;
    top: calc(var(--ring-size) / -2);
    left: calc(var(--ring-size) / -2);
    width: var(--ring-size);
    height: var(--ring-size);
    border: 3px solid;
    border-radius: 50%;
  }

  .ring {
    box-shadow:
      0 0 22px -4px,
      inset 0 0 22px -8px;
  }

  /* One ping on landing. Ten that never stopped would each be restyled on every frame that a finger moves. */
  .sonar {
    opacity: 0;
    animation: sonar 1100ms ease-out;
  }

  .winner .sonar {
    animation-iteration-count: infinite;
  }

  /* On the far side of the ring, where the hand does not cover it. */
  .number {
    position: absolute;
    top: calc(var(--ring-size) / -2);
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: currentColor;
    font-size: 1.1em;
    font-weight: 900;
    translate: -50% -60%;
  }

  .number span {
    color: #000;
  }

  .underlined {
    text-decoration: underline;
    text-underline-offset: 0.1em;
  }

  /* It slides along its own width towards the middle, so a hand in a corner does not push it off the screen. */
  .label {
    position: absolute;
    bottom: calc(var(--ring-size) / 2 - 0.3em);
    display: grid;
    max-width: 9em;
    padding: 0.1em 0.6em;
    border: 2px solid;
    border-radius: 0.6em;
    background: var(--backdrop);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
    translate: calc(var(--along, 0.5) * -100%);
  }

  .inside {
    bottom: 0;
    /* A print has no width, so a name that can be clipped would shrink to nothing. */
    width: max-content;
    max-width: calc(var(--ring-size) * 1.15);
    padding-inline: 0.25em;
    translate: -50% 50%;
  }

  strong {
    font-size: 1.4em;
    font-weight: 900;
    text-transform: uppercase;
  }

  .inside strong,
  .refused strong {
    font-size: 1em;
  }

  .refused .label {
    max-width: none;
  }

  .waiting .body {
    opacity: 0;
    animation: vanish 1200ms ease-in;
  }

  .refused .body,
  .slipping .body {
    opacity: 0.35;
    scale: 0.85;
  }

  .unlit .body {
    opacity: 0.3;
    transition-duration: 90ms;
  }

  .lit .body {
    scale: 1.22;
    transition: none;
  }

  .winner .body {
    scale: 1.15;
    animation: throb 450ms ease-in-out infinite alternate;
  }

  .winner .label {
    bottom: calc(var(--ring-size) * 0.62);
  }

  .winner .inside {
    bottom: 0;
  }

  .loser .body {
    opacity: 0.08;
    scale: 0.6;
    transition-duration: 450ms;
  }

  @keyframes land {
    from {
      transform: scale(1.35);
    }
  }

  @keyframes vanish {
    from {
      opacity: 0.7;
    }
  }

  @keyframes sonar {
    from {
      opacity: 0.7;
    }

    to {
      transform: scale(2);
    }
  }

  @keyframes throb {
    to {
      transform: scale(1.14);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .waiting .body {
      opacity: 0.4;
    }
  }
</style>
