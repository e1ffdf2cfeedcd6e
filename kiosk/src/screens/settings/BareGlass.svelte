<!-- The whole panel as one surface to touch, with a few words and a way out in the middle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    onpointer: (event: PointerEvent) => void;
    onclose: () => void;
    children: Snippet;
  }

  let { label, onpointer, onclose, children }: Props = $props();

  function touch(event: PointerEvent): void {
    if (!(event.target instanceof HTMLButtonElement)) onpointer(event);
  }
</script>

<dialog
  aria-label={label}
  {@attach (dialog) => dialog.showModal()}
  {onclose}
  onpointerdown={touch}
  onpointermove={touch}
  onpointerup={touch}
  onpointercancel={touch}
>
  {@render children()}
  <button class="button" onclick={onclose}>Done</button>
</dialog>

<style>
  dialog {
    display: grid;
    gap: 16px;
    place-content: center;
    place-items: center;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    border: 0;
    background: var(--lamplight);
    color: inherit;
    text-align: center;
    touch-action: none;
  }
</style>
