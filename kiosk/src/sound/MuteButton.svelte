<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { useSpeaker } from './speaker.svelte';

  let { labelled = false }: { labelled?: boolean } = $props();
  const speaker = useSpeaker();
  const Icon = $derived(speaker.muted ? VolumeX : Volume2);
</script>

<button
  class={['button', { icon: !labelled }]}
  aria-label="Mute"
  aria-pressed={speaker.muted}
  onclick={() => (speaker.muted = !speaker.muted)}
>
  <Icon size={labelled ? 28 : 20} />{#if labelled}Mute{/if}
</button>
