<script lang="ts">
  import { untrack } from 'svelte';
  import { Tray } from '../../dice/tray.svelte';
  import TrayControls from '../../dice/TrayControls.svelte';
  import TrayFloor from '../../dice/TrayFloor.svelte';
  import { useSpeaker } from '../../sound/speaker.svelte';
  import Felt from '../../ui/Felt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Caption from './Caption.svelte';
  import Drain from './clock/Drain.svelte';
  import { Ticker } from './clock/ticker.svelte';
  import { Match } from './match.svelte';
  import Results from './night/Results.svelte';
  import Counter from './scores/Counter.svelte';
  import History from './scores/History.svelte';
  import ScorePad from './scores/ScorePad.svelte';
  import ScoreSheet from './scores/ScoreSheet.svelte';
  import Standings from './Standings.svelte';
  import './walnut.css';
  import { endWords, scoreWords, type Words } from './words';

  const match = new Match();
  const ticker = new Ticker(match);
  const tray = new Tray();
  const speaker = useSpeaker();
  const seat = $derived(match.table.me?.seat);
  const own = $derived(seat ? match.players.find((player) => player.seat === seat) : undefined);
  const free = $derived(seat && !own && !match.end ? match.players.filter((player) => !player.seat) : []);
  const ownTurn = $derived(!!own && match.playing?.id === own.id);
  const sand = $derived(match.setup?.clock === 'SAND' && !match.end);
  let tab = $state('Scores');
  let sheet = $state.raw<{ kind: 'keypad' | 'player'; line?: string }>();
  const close = (): void => (sheet = undefined);

  const words: Words = $derived.by(() => {
    if (!match.view) return ['Board game', 'It starts from the table.'];
    if (match.end) return endWords(match);
    if (free.length) return ['Which one are you?', 'Your colour is on the table.'];
    const detail = match.view.secret && own ? 'Only this phone is sent your score.' : scoreWords(match)[0];
    return [sand ? ticker.text : ownTurn ? 'Your turn' : `${match.playing?.title}’s turn`, detail];
  });

  $effect(() => {
    if (!ownTurn) return;
    untrack(() => {
      speaker.vibrate([80, 60, 80]);
      [660, 880].forEach((fromHz, i) => speaker.note({ fromHz, startMs: 140 * i, lengthMs: 320, wave: 'triangle' }));
    });
  });
</script>

<div class={['walnut phone', { ownTurn }]} style:--colour={own?.colour}>
  <div class="words" role="status"><Caption {words} /></div>
  <div class="page">
    {#if tab === 'Dice'}
      <div class="tray"><Felt><TrayFloor {tray} /></Felt></div>
      <TrayControls {tray} />
    {:else if tab === 'Results'}
      <Results />
    {:else if free.length}
      <div class="free">
        {#each free as { id, title, colour } (id)}
          <button
            class="button"
            style:background={colour}
            onclick={() => match.send({ action: 'seat-player', player: id, seat })}
          >
            <span class="clip">{title}</span>
          </button>
        {/each}
      </div>
    {:else}
      <Standings {match} {ticker} />
      {#if match.revealed && match.onSheet}<div><ScoreSheet {match} /></div>
      {:else if own && match.onSheet}<div>
          <ScoreSheet {match} players={[own]} onpick={(_, line) => (sheet = { kind: 'keypad', line })} />
        </div>{/if}
      {#if sand && seat}<button class="button" onclick={() => match.send({ action: 'rewind-clock' })}>
          Turn the glass
        </button>{/if}
    {/if}
  </div>
  {#if own}
    <div class="own">
      <Counter
        {match}
        {ticker}
        player={own}
        onkeypad={() => (sheet = { kind: 'keypad' })}
        onplayer={() => (sheet = { kind: 'player' })}
      />
    </div>
  {/if}
  <nav aria-label="Tools">
    {#each seat ? ['Scores', 'Dice', 'Results'] : [] as name (name)}
      <button class="button" aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
    {/each}
  </nav>
  {#if ownTurn || sand}<Drain {match} {ticker} audible={ownTurn} />{/if}
</div>
{#if own && sheet}
  <Dialog title={own.title} onclose={close} width={420}>
    {#if sheet.kind === 'keypad'}<ScorePad {match} player={own} from={sheet.line} ondone={close} />{/if}
    <button
      class="button quiet"
      onclick={() =>
        sheet?.kind === 'keypad'
          ? (sheet = { kind: 'player' })
          : (match.send({ action: 'seat-player', player: own.id }), close())}
    >
      {sheet.kind === 'keypad' ? 'History' : 'This is not my colour'}
    </button>
    {#if sheet.kind === 'player'}<History {match} />{/if}
  </Dialog>
{/if}

<style>
  .phone {
    display: grid;
    grid-template: 'words' minmax(148px, auto) 'page' minmax(0, 1fr) 'own' auto 'tools' 44px / minmax(0, 1fr);
    gap: 10px;
    font-size: 17px;
    padding: max(8px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
  }
  .ownTurn {
    box-shadow:
      inset 0 0 0 3px var(--colour),
      inset 0 0 30px var(--colour);
  }
  .words {
    grid-area: words;
    align-content: center;
    padding: 0 48px;
    font-size: 20px;
    --muted: var(--ivory);
  }
  .page {
    display: flex;
    flex-direction: column;
    grid-area: page;
    gap: 10px;
    padding: 2px;
    overflow: auto;
  }
  .tray {
    flex: 1;
    min-height: 120px;
  }
  .own {
    grid-area: own;
    height: clamp(110px, 22vh, 190px);
  }
  .free {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .free button {
    min-height: 64px;
    color: var(--ink);
    font-weight: 800;
  }
  /* Clear of the Log Off button. */
  nav {
    display: flex;
    grid-area: tools;
    gap: 4px;
    padding-left: 96px;
    font-size: 15px;
  }
  nav button {
    flex: 1;
    padding: 0;
  }
  @media (orientation: landscape) {
    .phone {
      grid-template: 'page words' minmax(0, 1fr) 'page own' auto 'tools own' 44px / minmax(0, 1fr) minmax(0, 1fr);
    }
    .own {
      height: 46vh;
    }
  }
</style>
