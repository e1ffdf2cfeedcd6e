<!-- A projector in an ordinary browser needs a few controls. They show only while the pointer moves. -->
<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import { useSpeaker } from '../../sound/speaker.svelte';
  import FullscreenButton from '../../ui/FullscreenButton.svelte';
  import SyncButton from '../../ui/SyncButton.svelte';

  const SHOWN_MS = 3000;
  const speaker = useSpeaker();
  let shown = $state(false);
  let timer: ReturnType<typeof setTimeout>;

  function show(): void {
    shown = true;
    clearTimeout(timer);
    timer = setTimeout(() => (shown = false), SHOWN_MS);
  }
</script>

<svelte:window onpointermove={show} onpointerdown={show} onkeydown={show} />

{#if shown}
  <div>
    {#if !speaker.unlocked || speaker.muted}
      <button class="button" onclick={() => (speaker.muted = false)}><Volume2 size={20} />Enable sound</button>
    {/if}
    <SyncButton />
    <FullscreenButton />
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: var(--layer-chrome);
    display: flex;
    gap: 8px;
    align-items: start;
    justify-content: end;
    padding: 16px;
    cursor: default;
  }
</style>
