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
</script>

<label class="button grow">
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
