<script lang="ts">
  import type { Spell } from '../../../protocol/tabletop';
  import LeftToDm from '../common/LeftToDm.svelte';

  let { spell }: { spell: Spell } = $props();
  const facts = $derived([
    ['Cast', spell.castingTime + (spell.ritual ? ', or a ritual' : '')],
    ['Range', spell.range],
    ['Needs', spell.components],
    ['Lasts', spell.duration],
    ['Classes', spell.classes.join(', ')],
  ]);
</script>

<p>{spell.summary}</p>
<dl>
  {#each facts as [label, text] (label)}
    <dt class="muted">{label}</dt>
    <dd>{text}</dd>
  {/each}
</dl>
<LeftToDm text={spell.leftToDm} />

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0 10px;
    margin: 8px 0 0;
    font-size: 14px;
  }

  dd {
    margin: 0;
  }
</style>
