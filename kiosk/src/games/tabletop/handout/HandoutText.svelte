<script lang="ts">
  import type { Handout } from '../../../protocol/tabletop';
  import Picture from '../common/Picture.svelte';

  let { handout }: { handout: Handout } = $props();
</script>

<article>
  {#if handout.title}<h2>{handout.title}</h2>{/if}
  {#if handout.image}
    <figure class={{ captioned: handout.text }}>
      <Picture path="/api/handouts/{handout.image}" alt={handout.title || 'A picture from the DM'} />
    </figure>
  {/if}
  {#if handout.text}<p>{handout.text}</p>{/if}
</article>

<style>
  article {
    display: grid;
    gap: 0.5em;
  }

  h2 {
    font-size: 1.15em;
    text-align: center;
  }

  p {
    font-weight: 500;
    white-space: pre-wrap;
  }

  figure {
    margin: 0;
  }

  /* Its height is known before the picture comes, so that the text under it does not jump. */
  .captioned {
    height: var(--picture-height, auto);
  }

  figure :global(img) {
    display: block;
    width: 100%;
    max-height: var(--picture-height, none);
    object-fit: contain;
  }
</style>
