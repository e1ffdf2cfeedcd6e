<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Slash from '@lucide/svelte/icons/slash';
  import IconButton from '../desk/IconButton.svelte';
  import { INKS, kit } from './kit.svelte';

  const PENS = [
    { id: 'freehand', label: 'Pen', icon: Pencil },
    { id: 'straight', label: 'Straight', icon: Slash },
    { id: 'eraser', label: 'Eraser', icon: Eraser },
  ] as const;
  let { inHand = true }: { inHand?: boolean } = $props();
</script>

<div class="line tools">
  {#each PENS as { id, label, icon } (id)}
    <IconButton
      {label}
      {icon}
      caption={label}
      pressed={inHand && kit.pen === id}
      onclick={() => ((kit.pen = id), (kit.drawing = true))}
    />
  {/each}
</div>
{#if inHand && kit.pen !== 'eraser'}
  <div class="line tools">
    {#each INKS as [name, colour] (colour)}
      <button
        class="button icon quiet"
        aria-label="{name} ink"
        aria-pressed={kit.colour === colour}
        onclick={() => (kit.colour = colour)}
      >
        <span style:background={colour}></span>
      </button>
    {/each}
    <IconButton
      label="Broad"
      caption="Broad"
      icon={Highlighter}
      pressed={kit.broad}
      onclick={() => (kit.broad = !kit.broad)}
    />
  </div>
{/if}

<style>
  .tools {
    gap: 3px;
  }

  span {
    width: 26px;
    height: 26px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
</style>
