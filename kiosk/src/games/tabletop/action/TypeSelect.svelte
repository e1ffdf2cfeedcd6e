<!-- A type of damage, or none. -->
<script lang="ts">
  import { DAMAGE_TYPES } from '../../../protocol/lists';
  import type { DamageType } from '../../../protocol/tabletop';
  import { titleOf } from './words';

  let { none, label, type = $bindable() }: { none: string; label?: string; type: DamageType | null } = $props();
</script>

<select class="field" aria-label={label} bind:value={type}>
  <option value={null}>{none}</option>
  {#each DAMAGE_TYPES as one (one)}<option value={one}>{titleOf(one)}</option>{/each}
</select>
