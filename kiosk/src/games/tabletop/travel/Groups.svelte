<!-- Where everyone is, while the party is split. A click turns the desk and the projector to that group. -->
<script lang="ts">
  import Projector from '@lucide/svelte/icons/projector';

  import Face from '../common/Face.svelte';
  import { useDesk } from '../desk/desk.svelte';

  const desk = useDesk();
  const { table } = desk;
  const open = $derived(desk.scene?.id);
  const groups = $derived(
    table.view
      .all('group/')
      .map(({ scene, heroes }) => ({
        scene,
        card: table.view.get('scene/', scene),
        heroes: heroes.flatMap((id) => table.view.get('hero/', id) ?? []),
      }))
      .sort((a, b) => a.scene.localeCompare(b.scene)),
  );
</script>

{#if groups.length}
  <section class="pane" aria-label="Groups">
    <header class="line">
      <h2 class="grow">The party is split</h2>
      {#if open && table.view.get('group/', open)}<button
          class="button quiet"
          title="Bring everyone to the open scene"
          onclick={() => desk.offerUndo(desk.send({ action: 'gather-party' }), 'The party is together.')}
        >
          Gather
        </button>{/if}
    </header>
    <div>
      {#each groups as { scene, card, heroes } (scene)}
        <button
          class="button"
          title="Show this group on the projector"
          aria-label="{card?.setting.name}: {heroes.map(({ name }) => name).join(', ')}"
          aria-pressed={scene === open}
          onclick={() => table.send({ action: 'show-group', scene })}
        >
          <span class="faces">
            {#each heroes as hero (hero.id)}<span><Face look={hero} /></span>{/each}
          </span>
          <span class="grow clip">{card?.setting.name}</span>
          {#if card?.live}<Projector size={18} />{/if}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  h2 {
    white-space: nowrap;
  }

  header button {
    padding: 0 8px;
  }

  div button {
    flex: auto;
    max-width: 100%;
    padding: 0 8px;
    text-align: left;
  }

  .faces {
    display: flex;
    max-width: 50%;
    padding-right: 0.8em;
    font-size: 12px;
  }

  /* Faces slide over each other when there is no room for them side by side. */
  .faces > span {
    flex: 0 1 2em;
    min-width: 0;
  }
</style>
