<!-- Offers this page as a screen, and plays the DM's sounds while it is the chosen one. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { useSpeaker } from '../../../sound/speaker.svelte';
  import { offerScreen } from '../mat/screen.svelte';
  import { Jukebox } from './jukebox';

  const table = useTable();
  const speaker = useSpeaker();
  offerScreen(table);
  let jukebox = $state.raw<Jukebox>();

  $effect(() => {
    if (!speaker.unlocked || !speaker.context) return;
    const made = (jukebox = new Jukebox(table, speaker.context));
    const stops = [
      table.onCue('sound-effect', ({ media }) => made.effect(media)),
      table.onCue('hush', () => made.hush()),
    ];
    return () => {
      stops.forEach((stop) => stop());
      made.close();
      jukebox = undefined;
    };
  });

  // Also at each snapshot, which tries again for a file that did not arrive.
  $effect(() => {
    if (table.snapshots) void jukebox?.follow(table.view.get('loudspeaker'), speaker.muted);
  });
</script>
