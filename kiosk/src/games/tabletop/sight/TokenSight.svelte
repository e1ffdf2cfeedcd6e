<!-- The range of the selected characters or allies, on a scene with sight. -->
<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import RangeField from './RangeField.svelte';

  const desk = useDesk();
  const sight = $derived(desk.table.view.get('sight')?.sight);
  const kindOf = (id: string | undefined): string => desk.source.token(id)?.look.kind ?? '';
  const tokens = $derived(desk.selection.filter((id) => ['PLAYER', 'ALLY'].includes(kindOf(id))));
</script>

{#if sight?.on && tokens[0]}
  <div class="line">
    <RangeField
      label="Sees,"
      empty={kindOf(tokens[0]) === 'ALLY' ? 'Nothing for the party' : 'As far as the scene allows'}
      feet={sight.tokenFeet[tokens[0]]}
      onchange={(feet) => desk.send({ action: 'set-token-sight', tokens, feet })}
    />
  </div>
{/if}
