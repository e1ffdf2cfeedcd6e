<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import type { SceneCardView } from '../../../protocol/tabletop';
  import Picture from '../common/Picture.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { building } from '../plan/building.svelte';

  let { scene, onedit }: { scene: SceneCardView; onedit: () => void } = $props();
  const desk = useDesk();
  const { name, media } = $derived(scene.setting);
  const live = $derived(scene.live && desk.table.game === 'tabletop');
  let inView = $state(false);

  /** Thumbnails are fetched, which `loading="lazy"` cannot defer. */
  function watch(card: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => (inView ||= entries.some((entry) => entry.isIntersecting)));
    observer.observe(card);
    return () => observer.disconnect();
  }
</script>

<div class={['card', { open: desk.scene?.id === scene.id }]} {@attach watch}>
  <button
    class={['thumbnail', { blank: !media }]}
    aria-label="Open {name}"
    onclick={() => desk.table.send({ action: 'open-scene', scene: scene.id })}
  >
    {#if media && inView}<Picture path="/api/thumbnails/{media}" alt="" />{/if}
    {#if live || desk.table.view.get('group/', scene.id)}<b>Live</b>{/if}
  </button>
  <div class="line">
    <span class="grow name" title={name}>{name}</span>
    {#if !live}<IconButton label="Show {name}" hint="Go live" icon={Play} onclick={() => desk.show(scene.id)} />{/if}
    {#if desk.table.view.get('built/', scene.id)}<IconButton
        label="Build {name}"
        hint="Open in the builder"
        icon={Hammer}
        onclick={() => (building.on = { scene: scene.id })}
      />{/if}
    <IconButton label="Edit {name}" hint="Rename, move or delete" icon={Pencil} onclick={onedit} />
  </div>
</div>

<style>
  .card {
    margin-bottom: 4px;
    content-visibility: auto;
    contain-intrinsic-size: auto 142px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }

  .open {
    border-color: var(--brass);
    box-shadow: 0 0 0 1px var(--brass);
  }

  .thumbnail {
    position: relative;
    display: block;
    width: 100%;
    height: 96px;
    padding: 0;
    border: 0;
    outline-offset: -3px;
    background: var(--raised);
  }

  .blank {
    background: conic-gradient(from 90deg at 1px 1px, #d9c9a3 25%, #a08d68 0) 0 0 / 24px 24px;
  }

  .thumbnail :global(img) {
    width: 100%;
    height: 100%;
    /* The paper that the daemon lays a transparent map on. */
    background: #e9dfc8;
    object-fit: cover;
  }

  b {
    position: absolute;
    top: 6px;
    left: 6px;
    padding: 1px 8px;
    border-radius: 8px;
    background: #b3261e;
    font-size: 12px;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: 14px;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .line {
    gap: 0;
    padding-left: 10px;
    font-weight: 600;
  }
</style>
