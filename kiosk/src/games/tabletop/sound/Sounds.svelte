<!-- The clatter of dice and the sound of blows and traps, in time with their animations. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { useSpeaker } from '../../../sound/speaker.svelte';
  import { BOUNCES_MS, REST_MS } from '../../../dice/timing';

  /** A roll older than this came with a snapshot, and has been heard. */
  const FRESH_MS = 500;
  const table = useTable();
  const speaker = useSpeaker();

  $effect(() =>
    table.view.onChange((keys) => {
      for (const key of keys) {
        const thrown = key.startsWith('roll/') ? table.view.get('roll/', key.slice('roll/'.length)) : undefined;
        if (!thrown || table.now() - thrown.since > FRESH_MS) continue;
        for (const startMs of BOUNCES_MS)
          speaker.rustle({ centreHz: 1500 + startMs, lengthMs: 50, startMs, sharpness: 4 });
        if (thrown.roll.natural !== 20) continue;
        [523, 659, 784, 1047].forEach((fromHz, i) =>
          speaker.note({ fromHz, lengthMs: 400, startMs: REST_MS + i * 90, gain: 0.12 }),
        );
      }
    }),
  );

  $effect(() =>
    table.onCue('attack', ({ weapon }) => {
      if (weapon === 'SPELL') speaker.note({ fromHz: 260, toHz: 1300, lengthMs: 450, wave: 'triangle' });
      else speaker.rustle({ centreHz: weapon === 'BLADE' ? 3800 : 2200, lengthMs: 300, startMs: 120 });
      speaker.note({ fromHz: 150, toHz: 50, lengthMs: 220, startMs: 400, gain: 0.4 });
    }),
  );

  $effect(() =>
    table.onCue('trap', ({ kind }) => {
      if (kind === 'PIT') speaker.note({ fromHz: 700, toHz: 60, lengthMs: 700, gain: 0.3 });
      if (kind === 'FLASH') speaker.note({ fromHz: 3200, toHz: 2400, lengthMs: 900, gain: 0.08 });
      speaker.rustle({ centreHz: kind === 'FLASH' ? 5000 : 400, lengthMs: kind === 'FIRE' ? 1200 : 300, gain: 0.5 });
    }),
  );
</script>
