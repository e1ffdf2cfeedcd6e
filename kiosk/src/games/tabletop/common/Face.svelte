<!-- A token's face in a list. -->
<script lang="ts">
  import Picture from './Picture.svelte';
  import { iconUrl } from './pictures';

  let { look }: { look: { colour: string; icon: string; portrait?: string | null } } = $props();
</script>

<span style:background-color={look.colour} style:background-image="url({iconUrl(look.icon)})">
  {#if look.portrait}<Picture path="/api/portraits/{look.portrait}" alt="" />{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: center / 68% no-repeat;
    box-shadow: inset 0 0 0 0.08em #0005;
  }

  span :global(img) {
    width: 100%;
    object-fit: cover;
  }
</style>
