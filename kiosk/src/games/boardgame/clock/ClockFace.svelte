<!-- A hand that points at whose turn it is, or the sand timer. The digits are turned by `facing` degrees. -->
<script lang="ts">
  import type { Match } from '../match.svelte';
  import Medallion from '../Medallion.svelte';
  import type { Ticker } from './ticker.svelte';

  let {
    match,
    ticker,
    pointing = 0,
    facing = 0,
  }: { match: Match; ticker: Ticker; pointing?: number; facing?: number } = $props();
  const id = $props.id();
  const sand = $derived(match.setup?.clock === 'SAND');
  const gone = $derived(
    ticker.allowedMs === null
      ? (ticker.spentMs % 60_000) / 60_000
      : Math.min(1, ticker.spentMs / Math.max(1, ticker.allowedMs)),
  );
  const GLASS = 'M-26-44H26C26-16 3-10 3 0S26 16 26 44H-26C-26 16-3 10-3 0S-26-16-26-44Z';

  let last = 0;
  /** The hand takes the short way round. */
  const hand = $derived((last += ((((pointing - last) % 360) + 540) % 360) - 180));
</script>

<Medallion label="Clock: {ticker.text}">
  <circle
    r="83"
    fill="none"
    stroke={ticker.urgent ? '#e0301e' : (match.playing?.colour ?? '#e2b552')}
    stroke-width="23"
    pathLength="1"
    stroke-dasharray="{ticker.allowedMs === null ? gone : 1 - gone} 1"
    transform="rotate({facing - 90})"
  />
  <circle
    r="90"
    fill="none"
    stroke="#3a2708"
    stroke-width="6"
    pathLength="60"
    stroke-dasharray="0.08 0.92"
    stroke-dashoffset="0.04"
  />
  <circle
    r="87"
    fill="none"
    stroke="#3a2708"
    stroke-width="12"
    pathLength="12"
    stroke-dasharray="0.05 0.95"
    stroke-dashoffset="0.025"
  />
  {#if sand}
    <clipPath {id}><path d={GLASS} /></clipPath>
    <path d={GLASS} fill="#ffffff22" stroke="#f6edd6" />
    <g clip-path="url(#{id})" fill="#f0c566">
      <rect x="-30" y={-36 * Math.sqrt(1 - gone)} width="60" height={36 * Math.sqrt(1 - gone)} />
      <path d="M-30 60V{52 - 28 * gone}L0 {44 - 30 * gone}L30 {52 - 28 * gone}V60Z" />
      {#if ticker.running}<rect x="-0.7" width="1.4" height="44" />{/if}
    </g>
    <path d="M-32-47H32M-32 47H32" stroke="#d9ae54" stroke-width="6" stroke-linecap="round" />
  {:else}
    <g class="hand" style:rotate="{hand}deg">
      <path d="M0-99L13-62L0-68L-13-62Z" fill="#f0cf85" stroke="#2a1a05" stroke-width="1.2" /><path
        d="M0-99L13-62L0-68Z"
        fill="#a67a2c"
      />
    </g>
    <g transform="rotate({facing})" fill="#f6edd6">
      <text font-size={ticker.text.length > 5 ? 28 : 40}>{ticker.text}</text>
      <text y="33" font-size="10" fill="#f0cf85" letter-spacing="1.5">
        {ticker.running ? '' : ticker.spentMs ? 'PAUSED' : 'READY'}
      </text>
    </g>
  {/if}
</Medallion>

<style>
  .hand {
    transition: rotate 450ms cubic-bezier(0.3, 1.3, 0.5, 1);
  }
</style>
