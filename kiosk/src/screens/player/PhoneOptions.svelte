<!-- What belongs to this phone alone: its sound, and whether its screen stays on. -->
<script lang="ts" module>
  import NoSleep from 'nosleep.js';

  const noSleep = new NoSleep();
  let awake = $state(false);
  let lapsed = false;

  // Plain HTTP has no wake lock, so a video keeps the screen on. It stops with a hidden page, and only a tap may start it.
  document.addEventListener('visibilitychange', () => (lapsed = true));
  addEventListener(
    'pointerup',
    () => {
      if (!awake || !lapsed) return;
      lapsed = false;
      noSleep.enable().catch(() => (lapsed = true));
    },
    true,
  );
</script>

<script lang="ts">
  import { useSpeaker } from '../../sound/speaker.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const speaker = useSpeaker();

  async function keepAwake(on: boolean): Promise<void> {
    awake = on;
    if (on) await noSleep.enable().catch(() => (awake = false));
    else noSleep.disable();
  }
</script>

<Dialog title="This phone" {onclose}>
  <div class="stack">
    <label class="row">
      <input type="checkbox" role="switch" bind:checked={() => !speaker.muted, (on) => (speaker.muted = !on)} />Sound
    </label>
    <p class="muted">It tells you when it is your turn, even with the ringer off, and may pause your music.</p>
    <label class="row">
      <input type="checkbox" role="switch" bind:checked={() => awake, keepAwake} />Keep my screen on
    </label>
    <p class="muted">A locked phone cannot call you. This uses more battery, and may pause your music too.</p>
  </div>
</Dialog>

<style>
  label {
    min-height: var(--touch);
    font-weight: 700;
  }
  input {
    width: 24px;
    height: 24px;
  }
  p {
    margin-top: -12px;
  }
</style>
