<!-- Whose turn it is, and who is next. -->
<script lang="ts">
  import type { CombatView } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';

  let { combat }: { combat: CombatView } = $props();
  const active = $derived(combat.order.find((fighter) => fighter.id === combat.turn.active));
  const next = $derived(combat.order.find((fighter) => fighter.id === combat.next));
</script>

<div class="parchment line">
  {#if active}
    <Face look={active} />
    <span class="grow">
      <b class="clip">{active.label}</b>
      <small class="clip">Round {combat.turn.round}{next ? ` · next: ${next.label}` : ''}</small>
    </span>
  {:else}
    <b>{combat.elsewhere ? 'The other group' : 'Rolling initiative'}</b>
  {/if}
</div>

<style>
  div {
    gap: 0.5em;
    max-width: 15em;
    min-height: 44px;
    padding: 0.4em 0.9em 0.4em 0.55em;
    line-height: 1.2;
    text-align: left;
  }

  b,
  small {
    display: block;
  }

  b {
    font-family: var(--font-display);
  }

  small {
    font-size: 0.78em;
    font-weight: 600;
  }
</style>
