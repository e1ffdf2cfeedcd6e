<!-- How to get in. Sized in em, so the projector can show it large. -->
<script lang="ts" module>
  const TURN_OFF = 'Turn off its mobile data and any VPN';
  export const STRAY_ADVICE = `A phone is on the Wi-Fi, but has not opened the game. ${TURN_OFF}, then scan the game’s code.`;
  const STRAY_DM_ADVICE = `A phone is on the Wi-Fi, but has opened no page. ${TURN_OFF}, then scan the second code.`;
</script>

<script lang="ts">
  import { useTable } from '../link/table.svelte';
  import Qr from './Qr.svelte';
  import { wifiCode } from './wifiCode';

  let { forDm }: { forDm?: boolean } = $props();
  const table = useTable();
  const url = $derived(table.view.get('lobby')?.joinUrl.concat(forDm ? 'dm' : '') ?? '');
  const page = $derived(forDm ? 'the DM’s page' : 'the game');
  const wifi = $derived(table.view.get('wifi'));
  const wifiProblem = $derived(table.view.get('screen-code')?.wifiProblem);
</script>

<div class={['codes', { two: wifi?.password }]}>
  {#if wifi?.password}
    <figure>
      <div><Qr text={wifiCode(wifi.name, wifi.password)} label="QR code that joins the Wi-Fi" /></div>
      <figcaption>
        <strong>1. Join the Wi-Fi</strong>
        <span>{wifi.name}</span>
        <span><span class="muted">Password</span> {wifi.password}</span>
      </figcaption>
    </figure>
  {/if}
  {#if url.includes('//localhost')}
    <p>No network is up yet, so phones cannot join.</p>
  {:else if url}
    <figure>
      <div><Qr text={url} label="QR code that opens {page}" /></div>
      <figcaption>
        <strong>{wifi?.password ? `2. Open ${page}` : forDm ? `Open ${page}` : 'Scan to join'}</strong>
        <span>{url.replace(/^http:\/\/|\/$/g, '')}</span>
        {#if wifi?.password}
          <span class="muted">{forDm ? 'or' : 'DM:'} centerpiece.local/dm</span>
        {:else if wifi}
          <span class="muted">on the Wi-Fi {wifi.name}</span>
        {/if}
      </figcaption>
    </figure>
  {/if}
</div>
{#if wifiProblem}
  <p role="status">
    <b>{wifiProblem}</b><br />
    The box keeps trying. If it stays so, run an Ethernet cable from the box to your router, and use your own Wi-Fi.
  </p>
{:else if wifi?.password}
  <p class="muted">
    {#if wifi.strays}<b role="status">{forDm ? STRAY_DM_ADVICE : STRAY_ADVICE}</b><br
      />{:else if !wifi.sharesInternet}Android says there is no internet: tap that notice, and choose to stay connected.<br
      />{/if}
    <span class={{ problem: wifi.limit && wifi.devices >= wifi.limit }}>
      Devices on the Wi-Fi: {wifi.devices}{wifi.limit ? ` of ${wifi.limit}` : ''}
    </span>
  </p>
{/if}

<style>
  .codes {
    display: flex;
    gap: min(3em, 5cqw);
    justify-content: center;
  }

  figure {
    min-width: 0;
    max-width: 19em;
    margin: 0;
  }

  figure div {
    width: var(--one-code, min(15em, 46cqh, 80cqw));
    margin: auto;
  }

  .two figure div {
    width: var(--two-codes, min(14em, 33cqh, 38cqw));
  }

  figcaption {
    display: grid;
    margin-top: 0.6em;
    overflow-wrap: anywhere;
  }

  figcaption,
  p {
    text-align: center;
  }

  b {
    color: var(--brass-light);
  }

  strong {
    color: var(--brass-light);
    font-size: 1.2em;
  }
</style>
