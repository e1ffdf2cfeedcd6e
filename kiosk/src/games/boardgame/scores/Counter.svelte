<!-- One player's counter, enamelled in their colour: the score above, and their name and turn below. It fills its parent. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { PlayerView } from '../../../protocol/boardgame';
  import { ordinal } from '../../../ui/ordinal';
  import { signed } from '../../../ui/signed';
  import { teamName } from '../../../ui/teams';
  import type { Ticker } from '../clock/ticker.svelte';
  import { pointsText } from '../format';
  import type { Match } from '../match.svelte';
  import StepButton from './StepButton.svelte';

  const BURST_MS = 2000;

  interface Props {
    match: Match;
    ticker: Ticker;
    player: PlayerView;
    onkeypad: () => void;
    onplayer: () => void;
  }

  let { match, ticker, player, onkeypad, onplayer }: Props = $props();
  const finish = $derived(match.end?.finishes.find((one) => one.player === player.id));
  const total = $derived(finish?.score ?? match.total(player));
  const score = $derived(match.score(player));
  const playing = $derived(match.playing?.id === player.id);
  const stepping = $derived(total !== null && !match.end && !match.onSheet);
  const leading = $derived(score?.place === 1 && match.players.some((other) => match.score(other)?.place !== 1));
  let burst = $state(0);

  $effect(() => {
    if (!burst) return;
    const timer = setTimeout(() => (burst = 0), BURST_MS);
    return () => clearTimeout(timer);
  });

  function step(points: number): void {
    burst += points;
    void match.add(player, points);
  }
</script>

<section
  class={{ playing, out: player.details.out, glowing: playing || (leading && match.end) }}
  style:--colour={player.colour}
  aria-label={player.title}
>
  <div class="score">
    {#if stepping}<StepButton sign={-1} label="Take a point" onstep={step} />{/if}
    <button
      class={['window', { reached: score?.reached, alone: !stepping }]}
      style:--digits={Math.max(2, pointsText(total).length)}
      aria-label="Score: {total ?? 'secret'}"
      disabled={!!match.end}
      onclick={onkeypad}
    >
      {#if total === null}<EyeOff size="0.7em" />{:else}{pointsText(total)}{/if}
    </button>
    {#if stepping}<StepButton sign={1} label="Add a point" onstep={step} />{/if}
    {#if finish}<b class="place">{ordinal(finish.place)}</b>{/if}
    {#if burst}<i>{signed(burst)}</i>{/if}
  </div>
  <button
    class="plate"
    disabled={!!match.end}
    onclick={() => (playing ? match.send({ action: 'pass-turn', player: player.id }) : onplayer())}
  >
    {#if leading}<Crown size="1.1em" aria-label="In the lead" />{/if}
    <span class="words">
      {#if playing}<small class="clip">{player.title}</small><b class="clip">End turn</b>
      {:else}<b class="clip">{player.title}</b>
        {#if player.details.out}<small>Skipped</small>{:else if player.details.team !== null}<small>
            {teamName(player.details.team)}
          </small>{/if}
      {/if}
    </span>
    <time class={{ urgent: playing && ticker.urgent }}>{ticker.textFor(player)}</time>
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) max(42px, 32%) / 100%;
    height: 100%;
    border: 2px solid #b98d3c;
    border-radius: max(12px, 0.8em);
    container-type: size;
    background: linear-gradient(#ffffff26, transparent 45%), color-mix(in oklab, var(--colour) 52%, #120b06);
    box-shadow:
      0 3px 8px #000a,
      inset 0 1px 1px #fff5;
  }
  .glowing {
    border-color: #fff3cc;
    box-shadow:
      0 0 0 2px var(--colour),
      0 0 1.2em var(--colour);
  }
  .out .score {
    opacity: 0.5;
  }
  .score {
    position: relative;
    display: flex;
    justify-content: center;
    min-height: 0;
  }
  .window {
    display: grid;
    flex: 0 1 auto;
    place-items: center;
    width: var(--wide);
    min-width: var(--touch);
    margin: max(3px, 6cqh) 0;
    padding: 0;
    overflow: hidden;
    border: 2px solid #4d350e;
    border-radius: 0.2em;
    background: linear-gradient(#cdbf9d, #fbf4e0 28%, #fbf4e0 72%, #d9cca9);
    box-shadow: 0 1px 0 #fff4;
    color: var(--ink);
    font-size: min(50cqh, 88cqh - 46px, var(--wide) * 1.45 / var(--digits));
    font-weight: 900;
    font-variant-numeric: tabular-nums;
    line-height: 0;
    --wide: min(100cqw - 88px, 44cqw);
  }
  .alone {
    --wide: 52cqw;
  }
  .reached {
    background: linear-gradient(#d9ae54, #ffe9a6 40%, #d9ae54);
  }
  .place {
    align-self: center;
    width: 36cqw;
    color: #fff3cc;
    font-size: min(32cqh, 14cqw);
    font-weight: 900;
    text-align: center;
  }
  i {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 0 0.5em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--colour);
    color: var(--ink);
    font-size: max(16px, 17cqh);
    font-style: normal;
    font-weight: 900;
    translate: -50% -75%;
    pointer-events: none;
  }
  .plate {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0 0.55em;
    border: 0;
    border-top: 2px solid var(--colour);
    border-radius: 0 0 max(10px, 0.65em) max(10px, 0.65em);
    background: #150e08;
    color: var(--ivory);
    font-size: max(14px, min(14cqh, 8.5cqw));
    text-align: left;
  }
  .plate > :global(svg) {
    flex: none;
  }
  .playing .plate {
    background: linear-gradient(#fff5, transparent), var(--colour);
    color: var(--ink);
  }
  .plate:enabled:active {
    opacity: 0.7;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  small {
    font-size: max(12px, 0.68em);
    font-weight: 600;
  }
  time {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    contain: layout paint;
  }
  .playing time {
    font-size: 1.15em;
    font-weight: 900;
  }
  .urgent {
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: #a8150a;
    color: #fff;
  }
</style>
