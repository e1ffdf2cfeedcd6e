<!-- The projector shows its test pattern for as long as this is open. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Calibration } from '../../../protocol/tabletop';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Corners from './Corners.svelte';
  import { BAR, LIKELY_DIAGONAL, pixelsPerInch } from '../../../ui/surface/geometry';

  const UNITS: [number, string][] = [
    [1, 'inches'],
    [2.54, 'cm'],
  ];
  const TURNS = [0, 1, 2, 3].map((turns): [number, string] => [turns, `${turns * 90}°`]);
  let { calibration, onclose }: { calibration: Calibration; onclose: () => void } = $props();
  const table = useTable();
  const extent = $derived(table.view.get('projector')?.extent);
  let perInch = $state(1);
  let problem = $state<string>();

  $effect(() => {
    if (table.snapshots) table.tell({ action: 'show-mat-pattern', on: true });
  });
  $effect(() => () => table.tell({ action: 'show-mat-pattern', on: false }));

  async function change(part: Partial<Calibration>, was?: Partial<Calibration>): Promise<void> {
    problem = (
      await table.ask({
        action: 'calibrate-mat',
        calibration: { ...calibration, ...part },
        only: Object.keys(part),
        was: was && { calibration: { ...calibration, ...was } },
      })
    ).message;
  }

  /** The field is emptied, because the bar has a new length once its old one is known. */
  function measured(event: SubmitEvent, correct: (typed: number) => Partial<Calibration>): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    void change(correct(Number(new FormData(form).get('length'))));
    form.reset();
  }
</script>

{#snippet length(label: string, correct: (typed: number) => Partial<Calibration>)}
  <form class="line grow" onsubmit={(event) => measured(event, correct)}>
    <label class="labelled">
      {label}<input class="field" name="length" type="number" min="0.1" step="any" required />
    </label>
    <button class="button" aria-label="Set {label}">Set</button>
  </form>
{/snippet}

<Dialog title="Calibrate the projector" width={760} {onclose}>
  <div class="columns">
    <div class="stack">
      <h3>1. Square the picture</h3>
      <Corners corners={calibration.corners} onchange={(corners, was) => change({ corners }, { corners: was })} />
      <Choice
        label="Turn"
        value={calibration.quarterTurns}
        options={TURNS}
        onchange={(quarterTurns) => change({ quarterTurns })}
      />
      <button
        class="button"
        aria-pressed={calibration.flipped}
        onclick={() => change({ flipped: !calibration.flipped })}
      >
        Flip, for a mirror or rear projection
      </button>
    </div>
    <div class="stack">
      <h3>2. Make a square one inch</h3>
      <p class="muted">For a TV, its size is enough.</p>
      {@render length('Diagonal in inches', (diagonal) => ({ diagonal, stretch: 1 }))}
      <p class="muted">
        Or lay a ruler on the two bars, Across first. When both are {BAR} inches ({BAR * 2.54} cm), you are done.
      </p>
      <Choice label="Measured in" value={perInch} options={UNITS} onchange={(unit) => (perInch = unit)} />
      <div class="line">
        {@render length('Across', (typed) => ({
          diagonal: ((calibration.diagonal ?? LIKELY_DIAGONAL) * typed) / perInch / BAR,
        }))}
        {@render length('Down', (typed) => ({ stretch: (calibration.stretch * BAR * perInch) / typed }))}
      </div>
      <p role="status" class={{ problem }}>
        {#if problem}{problem}
        {:else if !calibration.diagonal}Not measured yet.
        {:else}
          A {Number(calibration.diagonal.toFixed(1))}-inch screen{#if extent}: {pixelsPerInch(
              extent,
              calibration,
            ).toFixed(1)} pixels a square{/if}.
        {/if}
      </p>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
    gap: 28px;
  }

  h3 {
    font-size: 17px;
  }
</style>
