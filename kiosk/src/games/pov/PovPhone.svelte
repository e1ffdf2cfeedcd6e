<script lang="ts">
  import { untrack } from 'svelte';
  import { useSpeaker } from '../../sound/speaker.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { teamColour, teamName } from '../../ui/teams';
  import Actions from './Actions.svelte';
  import Dial from './dial/Dial.svelte';
  import Emblem from './Emblem.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Lineup from './Lineup.svelte';
  import { MODES } from './looks';
  import Offer from './Offer.svelte';
  import Plaque from './Plaque.svelte';
  import { Pov } from './pov.svelte';
  import Prompt from './Prompt.svelte';
  import { worded } from '../../link/words';

  const pov = new Pov();
  const speaker = useSpeaker();
  const setup = $derived(pov.table.view.get('pov-setup'));
  const end = $derived(pov.table.view.get('pov-end'));
  const seat = $derived(pov.table.view.get('seat/', pov.table.me?.seat));
  const teams = $derived((pov.match ?? setup)?.teams ?? []);
  const team = $derived(teams.findIndex((ids) => ids.includes(seat?.id ?? '')));
  const choosing = $derived(pov.may('CHOOSE'));
  const wanted = $derived(choosing || pov.may('CLUE') || pov.may('TURN') || pov.may('CALL'));

  $effect(() => {
    if (!choosing && !pov.writing) return;
    speaker.vibrate([80, 60, 80]);
    untrack(() =>
      [660, 880].forEach((fromHz, i) => speaker.note({ fromHz, startMs: 140 * i, lengthMs: 320, wave: 'triangle' })),
    );
  });
</script>

<div class={['pov', { wanted }]}>
  {#if setup}
    <div class="page stack">
      <div class="emblem"><Emblem /></div>
      <p>
        <b class="mode">{MODES[setup.mode].title}</b>{setup.drawObstacleWords
          ? worded(setup.drawObstacleWords)
          : 'The game starts from the table.'}
      </p>
      <Lineup {setup} />
    </div>
  {:else if end && pov.match}
    <div class="page end"><Lazy load={() => import('./Summary.svelte')} props={{ end, match: pov.match }} /></div>
  {:else if pov.round}
    <div class="scores"><Plaque {pov} team={0} brief /><Plaque {pov} team={1} brief /></div>
    <div class="words"><Prompt {pov} /></div>
    <div class={['stage', { choosing }]}>
      {#if choosing}<Offer {pov} />{:else}<Dial {pov} />{/if}
    </div>
    <div class="actions">
      {#if choosing}<button class="button quiet" onclick={() => pov.do('skip-owner')}>Pass my turn</button>{/if}
      <Actions {pov} />
    </div>
  {/if}
  <footer>
    <p class="clip muted">
      {#if team >= 0 && teams.length > 1}<b style:color={teamColour(team)}>{teamName(team)}</b> ·{/if}
      {team < 0 ? 'Watching' : seat?.name}
    </p>
    <HowToPlay />
  </footer>
</div>

<style>
  .pov {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'scores' 44px 'words' minmax(88px, 0.45fr) 'stage' minmax(0, 1.3fr) 'actions' minmax(120px, auto)
      'footer' 44px / minmax(0, 1fr);
    gap: 8px;
    padding: max(8px, env(safe-area-inset-top)) max(8px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left));
    background: var(--lamplight);
    font-size: clamp(15px, 4.6vmin, 22px);
  }

  /* This phone has something to do. */
  .wanted {
    box-shadow:
      inset 0 0 0 2px var(--brass),
      inset 0 0 36px #d9ae5444;
  }

  .page {
    grid-area: 1 / 1 / -2 / -1;
    min-height: 0;
    text-align: center;
  }

  .end {
    padding-top: 96px;
  }

  .emblem {
    display: grid;
    grid-template: 100% / 50%;
    justify-content: center;
    justify-items: center;
    height: 28%;
    padding-top: 4vh;
  }

  .mode {
    display: block;
  }

  .scores {
    display: flex;
    grid-area: scores;
    gap: 8px;
    /* Clear of the Fullscreen button. */
    padding-right: 52px;
    font-size: 16px;
  }

  /* A narrow phone has room for "Tiebreak" only under the score. */
  .scores :global(.plaque) {
    flex-direction: column;
    gap: 0;
    justify-content: center;
    line-height: 1;
  }

  .words {
    display: grid;
    grid-area: words;
    place-items: end center;
    padding: 0 44px;
    text-align: center;
  }

  .stage {
    grid-area: stage;
    min-height: 0;
  }

  .choosing {
    display: grid;
    align-content: center;
    padding: 0 8px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 8px;
    align-content: end;
  }

  .actions > :global(:is(button, div)) {
    flex: 1 1 40%;
    min-height: 56px;
    padding-inline: 0;
  }

  .actions > :global([aria-pressed]) {
    flex-basis: 100%;
  }

  footer {
    display: flex;
    grid-area: footer;
    gap: 8px;
    align-items: center;
    justify-content: end;
    padding-left: 100px;
    font-size: 15px;
  }

  @media (orientation: landscape) {
    .pov {
      grid-template:
        'stage scores' auto 'stage words' minmax(0, 1fr)
        'stage actions' auto 'footer actions' 44px / minmax(0, 1.5fr) minmax(0, 1fr);
      font-size: clamp(14px, 4vmin, 22px);
    }

    /* Clear of the Fullscreen button. */
    .scores {
      flex-wrap: wrap;
      gap: 4px;
      align-content: center;
      min-height: 44px;
      padding-right: 48px;
      font-size: 14px;
    }

    .words {
      place-items: center;
      padding-left: 0;
    }

    .end {
      padding: 0 52px;
    }
  }
</style>
