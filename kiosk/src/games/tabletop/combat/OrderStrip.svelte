<!-- Who comes after the active combatant, as faces. -->
<script lang="ts">
  import type { CombatView } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';

  let { combat }: { combat: CombatView } = $props();
  const MOST = 10;
  const place = $derived(combat.order.findIndex((fighter) => fighter.id === combat.turn.active));
  const coming = $derived(
    [...combat.order.slice(place + 1), ...combat.order.slice(0, Math.max(0, place))]
      .filter(({ dead }) => !dead)
      .slice(0, MOST),
  );
</script>

<ol aria-label="Coming up">
  {#each coming as fighter (fighter.id)}<li>
      {const [name, number] = $derived(fighter.label.split(/(?= \d+$)/))}
      <Face look={fighter} /><small><span class="clip">{name}</span>{number}</small>
    </li>{/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.15em;
    margin: 0;
    padding: 0.25em 0.4em 0.15em;
    overflow: hidden;
    border-radius: 0.6em;
    background: #120e0acc;
    font-size: 0.8em;
  }
  ol:not(:has(li)) {
    display: none;
  }
  li {
    display: grid;
    flex: none;
    grid-template-columns: 3.1em;
    justify-items: center;
  }
  /* A copy's number is all that tells it from the others, so only the name is cut short. */
  small {
    display: flex;
    white-space: pre;
    max-width: 100%;
    font-size: 0.62em;
    font-weight: 600;
  }
</style>
