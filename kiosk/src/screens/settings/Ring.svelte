<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { SetRing } from '../../protocol/table';
  import Choice from '../../ui/Choice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import RingLineUp from './RingLineUp.svelte';
  import { percent } from './tabs';

  const table = useTable();
  const ring = $derived(table.view.get('box')?.ring);
  const status = $derived(table.view.get('box-status')?.status);
  const part = $derived(status?.parts.find(({ kind }) => kind === 'RING'));
  const ports = $derived([...new Set([null, ring?.port ?? null, ...(status?.serialPorts ?? [])])]);
  let liningUp = $state(false);

  function set(change: Partial<SetRing>): void {
    if (!ring) return;
    const { port, leds, brightness } = ring;
    void table.send({ port, leds, brightness, ...change, action: 'set-ring', only: Object.keys(change) });
    table.tell({ action: 'try-hardware', trial: 'LIGHT' });
  }
</script>

{#if ring}
  <p class="muted">
    An LED ring on a WLED or Arduino board that speaks Adalight. Plug the board into USB, and pick it.
  </p>
  <Choice
    label="Board"
    value={ring.port}
    options={ports.map((port) => [port, port?.replace(/^usb-/, '') ?? 'None'])}
    onchange={(port) => set({ port })}
  />
  {#if ring.port}
    {#if part?.condition === 'FAILED'}<p class="problem">{part.detail}</p>{/if}
    <Stepper label="Number of LEDs" value={ring.leds} min={8} max={300} onchange={(leds) => set({ leds })} />
    <Choice
      label="Usual rings"
      value={ring.leds}
      options={[24, 45, 60, 120].map((leds) => [leds, String(leds)])}
      onchange={(leds) => set({ leds })}
    />
    <Stepper
      label="Ring brightness"
      value={ring.brightness}
      min={10}
      max={100}
      step={10}
      show={percent}
      onchange={(brightness) => set({ brightness })}
    />
    {#if table.screen === 'table'}
      <div><button class="button" onclick={() => (liningUp = true)}>Line up the ring</button></div>
    {/if}
  {/if}
{/if}
{#if liningUp}<RingLineUp onclose={() => (liningUp = false)} />{/if}
