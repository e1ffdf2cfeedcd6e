<!-- Shows the target while it is held. A phone has the target already; the panel must ask for it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Pov } from './pov.svelte';

  let { pov }: { pov: Pov } = $props();
  let held = $state(false);
  const letGo = (): void => void (held = false);

  $effect(() => {
    if (!held) return;
    const { table, id: round } = pov;
    const hold = (open: boolean): void => {
      pov.peeking = open;
      if (table.screen === 'table') table.tell({ action: 'hold-lid', round, open });
    };
    hold(true);
    return () => hold(false);
  });
</script>

<svelte:window onblur={letGo} />
<svelte:document onvisibilitychange={letGo} />

<button
  class="button"
  aria-pressed={held}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    held = true;
  }}
  onpointerup={letGo}
  onpointercancel={letGo}
  onkeydown={(event) => (held ||= [' ', 'Enter'].includes(event.key))}
  onkeyup={letGo}
  onblur={letGo}
  oncontextmenu={(event) => event.preventDefault()}
>
  <Eye size="1.2em" />Hold to peek
</button>

<style>
  button {
    border-color: #6f8fd6;
    background: #22386b;
    touch-action: none;
    -webkit-touch-callout: none;
  }
</style>
