<!-- What a box with no touch screen shows until it has a DM. Sized in em, like the codes that players scan. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import JoinCodes from '../../ui/JoinCodes.svelte';
  import ScreenCode from './ScreenCode.svelte';

  const table = useTable();
  const network = $derived(table.view.get('wifi'));
</script>

<JoinCodes forDm />
<ScreenCode label="{network?.password ? '3. Type' : 'Then type'} this code there" />
