<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import ArchiveButtons from '../../ui/ArchiveButtons.svelte';
  import Stick from './Stick.svelte';
  import { isBox } from './tabs';

  const table = useTable();
  // The date is the browser's, since the box may not know it.
  const fileName = `backup-${new Date().toLocaleDateString('sv')}.centerpiece`;
</script>

<p>
  The box keeps backups of its own on its card. A file kept elsewhere also outlives the card. It holds everything: maps,
  secrets, settings and Wi-Fi passwords.
</p>
<ArchiveButtons
  save={{ label: 'Back up', path: '/api/dm/backup', fileName }}
  load={{
    label: 'Restore',
    path: '/api/dm/restore',
    done: 'The backup is restored.',
    warning:
      'everything on the box will be replaced by what this file holds, a box’s Wi-Fi settings too. The PIN stays.',
  }}
/>
{#if isBox(table)}
  <h3>USB stick</h3>
  <Stick />
{/if}
