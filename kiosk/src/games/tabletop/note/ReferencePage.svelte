<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import CreaturePage from '../reference/CreaturePage.svelte';
  import { spells } from '../reference/library.svelte';
  import SpellCard from '../reference/SpellCard.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import type { Page } from './mentions';
  import { reader } from './reader.svelte';

  let { page }: { page: Page } = $props();
  const spell = $derived(spells.all.find(({ name }) => name === page.name));
</script>

<div class="page">
  <div class="close"><IconButton label="Close {page.name}" icon={X} onclick={() => (reader.page = undefined)} /></div>
  {#key page}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="pane" tabindex="0">
      {#if page.path}<CreaturePage path={page.path} />{:else if spell}<h2>{spell.name}</h2>
        <SpellCard {spell} />{/if}
    </div>
  {/key}
</div>

<style>
  .page {
    position: relative;
    height: 100%;
  }
  .pane {
    height: 100%;
    overflow-y: auto;
  }
  .close {
    position: absolute;
    top: 2px;
    right: 8px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  h2 {
    margin: 8px 0;
  }
</style>
