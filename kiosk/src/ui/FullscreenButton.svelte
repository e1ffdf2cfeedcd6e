<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minimize from '@lucide/svelte/icons/minimize';
  import { inKiosk } from '../link/kiosk';

  let element = $state<Element | null>(null);

  function toggle(): void {
    void (element ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }
</script>

<svelte:document bind:fullscreenElement={element} />

{#if document.fullscreenEnabled && !inKiosk}
  <button class="button icon" aria-label="Fullscreen" title="Fullscreen" aria-pressed={!!element} onclick={toggle}>
    {#if element}<Minimize size={20} />{:else}<Maximize size={20} />{/if}
  </button>
{/if}
