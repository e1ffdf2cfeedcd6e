<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept: string;
    multiple?: boolean;
    onfiles: (files: [File, ...File[]]) => void;
    children: Snippet;
  }

  let { accept, multiple = false, onfiles, children }: Props = $props();

  function choose(input: HTMLInputElement): void {
    const [first, ...rest] = input.files ?? [];
    if (first) onfiles([first, ...rest]);
    // Or choosing the same file again would fire nothing.
    input.value = '';
  }

  /** A file dropped on the button is for it, and one dropped elsewhere in its sheet or tab is for the first button there. */
  function takeDrops(button: HTMLElement): () => void {
    const listening = new AbortController();
    for (const zone of [button, button.closest<HTMLElement>('dialog, [role=tabpanel]')]) {
      zone?.addEventListener(
        'drop',
        (event) => {
          const [first, ...rest] = event.dataTransfer?.files ?? [];
          if (!first || (event.target as Element).closest('dialog') !== button.closest('dialog')) return;
          event.preventDefault();
          event.stopImmediatePropagation();
          onfiles([first, ...rest]);
        },
        { signal: listening.signal },
      );
    }
    return () => listening.abort();
  }
</script>

<label class="button grow" {@attach takeDrops}>
  <input class="screen-reader-only" type="file" {accept} {multiple} onchange={(event) => choose(event.currentTarget)} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    padding: 0 8px;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-light);
  }
</style>
