<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import BareGlass from './BareGlass.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const fingers = new SvelteMap<number, string>();
  let most = $state(0);

  function follow(event: PointerEvent): void {
    if (event.buttons) fingers.set(event.pointerId, `${event.clientX}px ${event.clientY}px`);
    else fingers.delete(event.pointerId);
    most = Math.max(most, fingers.size);
  }
</script>

<BareGlass label="Count my fingers" onpointer={follow} {onclose}>
  <output aria-label="Fingers">{fingers.size}</output>
  <p>Put down all the fingers you have. Most at once: {most}.</p>
  {#each fingers as [id, place] (id)}<i style:translate={place}></i>{/each}
</BareGlass>

<style>
  output {
    color: var(--brass-light);
    font: 7em/1 var(--font-display);
  }

  i {
    position: fixed;
    inset: -55px auto auto -55px;
    width: 110px;
    height: 110px;
    border: 5px solid var(--brass);
    border-radius: 50%;
    pointer-events: none;
  }
</style>
