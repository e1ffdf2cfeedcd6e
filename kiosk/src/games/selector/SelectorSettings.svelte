<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { SelectorSettings } from '../../protocol/selector';
  import Stepper from '../../ui/Stepper.svelte';
  import ColourSheet from './ColourSheet.svelte';

  const seconds = (ms: number): string => `${ms / 1000} s`;
  const NUMBERS = [
    { key: 'timerMs', label: 'Timer', min: 1000, max: 15_000, step: 500, show: seconds },
    { key: 'winnerMs', label: 'Winner time', min: 2000, max: 30_000, step: 500, show: seconds },
    { key: 'lockMs', label: 'Lock pause', min: 0, max: 3000, step: 100, show: seconds },
    { key: 'minSteps', label: 'Minimum steps', min: 4, max: 60, step: 2 },
    { key: 'maxPlayers', label: 'Maximum players', min: 2, max: 10 },
  ] as const;
  const THEME = [
    { key: 'accent', label: 'Accent' },
    { key: 'background', label: 'Background' },
  ] as const;
  const table = useTable();
  const settings = $derived(table.view.get('selector-settings')?.settings);
  let picking = $state.raw<{
    title: string;
    colour: string;
    dark: boolean;
    pick: (colour: string) => void;
  }>();

  function set(change: Partial<SelectorSettings>): void {
    if (settings)
      void table.send({
        action: 'set-selector-settings',
        settings: { ...settings, ...change },
        only: Object.keys(change),
      });
  }

  function pickPlayer(number: number, old: string): void {
    picking = {
      title: `Player ${number}`,
      colour: old,
      dark: false,
      pick: (colour) => void table.send({ action: 'set-player-colour', number, colour }),
    };
  }
</script>

{#if settings}
  <div class="numbers">
    {#each NUMBERS as { key, ...stepper } (key)}
      <Stepper {...stepper} value={settings[key]} onchange={(value) => set({ [key]: value })} />
    {/each}
  </div>
  <div class="row">
    {#each settings.colours as colour, index (index)}
      <button
        class="button icon player"
        style:background={colour}
        aria-label="Colour of player {index + 1}"
        onclick={() => pickPlayer(index + 1, colour)}
      >
        {index + 1}
      </button>
    {/each}
  </div>
  <div class="row">
    {#each THEME as { key, label } (key)}
      <button
        class="button"
        onclick={() =>
          (picking = {
            title: label,
            colour: settings[key],
            dark: key === 'background',
            pick: (colour) => set({ [key]: colour }),
          })}
      >
        <i style:background={settings[key]}></i>{label}
      </button>
    {/each}
    <button class="button quiet" onclick={() => table.send({ action: 'set-selector-settings' })}>
      Restore defaults
    </button>
  </div>
{/if}
{#if picking}
  {const { title, colour, dark, pick } = $derived(picking)}
  <ColourSheet {title} {colour} {dark} onpick={pick} onclose={() => (picking = undefined)} />
{/if}

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(290px, 1fr));
    gap: 6px 36px;
  }

  .player {
    color: #000;
    font-weight: 800;
  }

  i {
    width: 22px;
    height: 22px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
</style>
