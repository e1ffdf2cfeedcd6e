<script lang="ts">
  import type { CombatView } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';

  let { combat }: { combat: CombatView } = $props();
</script>

<h2>{combat.turn.round ? `Round ${combat.turn.round}` : 'Initiative'}</h2>
<ol>
  {#each combat.order as fighter (fighter.id)}
    <li class={['line', { dead: fighter.dead }]} aria-current={fighter.id === combat.turn.active}>
      <small><Face look={fighter} /></small>
      <span class="grow clip">{fighter.label}</span>
      <b>{fighter.score ?? '…'}</b>
    </li>
  {/each}
</ol>

<style>
  h2 {
    font-size: 1.15em;
    text-align: center;
  }

  ol {
    min-width: 13em;
    margin: 0.3em 0 0;
    padding: 0;
    font-weight: 600;
  }

  li {
    gap: 0.5em;
    padding: 0.15em 0.7em 0.15em 0.2em;
    border-radius: 1em;
  }

  small {
    display: flex;
    font-size: 0.75em;
  }

  [aria-current='true'] {
    background: #33200b;
    color: var(--brass-light);
  }

  .dead span {
    text-decoration: line-through;
  }
</style>
