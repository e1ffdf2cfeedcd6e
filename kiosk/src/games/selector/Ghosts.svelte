<!-- Ghost prints that show what to do. Each is replaced as it starts to fade, so four or more are always about. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { useSpeaker } from '../../sound/speaker.svelte';
  import { firstGhosts, life, lifeMs, newGhost, type Ghost } from './ghosts';
  import Ridges from './Ridges.svelte';
  import { ghostPop } from './sounds';

  let { silent }: { silent: boolean } = $props();
  const speaker = useSpeaker();
  let ghosts = $state.raw(firstGhosts());

  function haunt(ghost: Ghost, element: HTMLElement): (() => void) | undefined {
    if (prefersReducedMotion.current) return;
    const animation = element.animate(life(ghost), { duration: lifeMs(ghost), fill: 'both' });
    const timers = [
      setTimeout(() => untrack(() => silent) || ghostPop(speaker), ghost.fadeInMs / 4),
      setTimeout(() => (ghosts = [...ghosts, newGhost(ghosts)]), ghost.fadeInMs + ghost.breatheMs),
      setTimeout(() => (ghosts = ghosts.filter((other) => other !== ghost)), lifeMs(ghost)),
    ];
    return () => {
      animation.cancel();
      timers.forEach(clearTimeout);
    };
  }
</script>

{#each ghosts as ghost (ghost)}
  <div
    class="ghost"
    style:left="{ghost.x * 100}%"
    style:top="{ghost.y * 100}%"
    {@attach (element) => haunt(ghost, element)}
  >
    <span></span><Ridges />
  </div>
{/each}

<style>
  .ghost {
    position: absolute;
    opacity: 0.45;
  }

  span {
    position: absolute;
    inset: calc(var(--ring-size) / -2);
    border: 3px solid;
    border-radius: 50%;
    opacity: 0;
    animation: pop 1400ms ease-out;
  }

  @keyframes pop {
    from {
      opacity: 1;
      transform: scale(0.6);
    }

    40% {
      opacity: 1;
    }

    to {
      transform: scale(1.7);
    }
  }
</style>
