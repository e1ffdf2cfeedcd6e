<!-- What the doctor command finds, with what is wrong first, and a file to send with a report. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import Minus from '@lucide/svelte/icons/minus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { useTable } from '../../link/table.svelte';
  import { Errand } from './errand.svelte';
  import Licences from './Licences.svelte';

  interface Finding {
    part: string;
    status: 'failed' | 'ok' | 'absent';
    detail: string;
    advice: string | null;
  }

  const VERDICTS = [
    { status: 'failed', label: 'Needs attention', icon: TriangleAlert },
    { status: 'ok', label: 'In order', icon: Check },
    { status: 'absent', label: 'Not there', icon: Minus },
  ];
  const NAMES: Record<string, string> = {
    daemon: 'Program',
    table: 'Panel',
    wifi: 'Wi-Fi',
    piezo: 'Buzzer',
    images: 'Pictures',
  };
  const table = useTable();
  const errand = new Errand();
  let findings = $state.raw<Finding[]>([]);
  let reading = $state(false);
  const failures = $derived(findings.filter((finding) => finding.status === 'failed').length);

  function examine(): void {
    void errand.run(async () => {
      findings = ((await (await table.http.fetch('/api/box/check-up')).json()) as { checks: Finding[] }).checks;
    });
  }

  function saveSupportFile(): void {
    void errand.run(async () => {
      const href = URL.createObjectURL(await (await table.http.fetch('/api/dm/support')).blob());
      const download = `centerpiece-support-${new Date().toLocaleDateString('sv')}.txt`;
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }

  onMount(examine);
</script>

<div class="row">
  <h3 role="status">
    {#if !findings.length}{errand.busy ? 'Checking…' : ''}
    {:else if failures}{failures === 1 ? 'One thing needs' : `${failures} things need`} attention
    {:else}All is in order{/if}
  </h3>
  <button class="button" disabled={errand.busy} onclick={examine}><RefreshCw size={18} />Check again</button>
  {#if table.screen === 'dm'}
    <button class="button" disabled={errand.busy} onclick={saveSupportFile}><Download size={18} />Support file</button>
  {/if}
  <button class="button" onclick={() => (reading = true)}>Licences</button>
</div>
{#if reading}<Licences onclose={() => (reading = false)} />{/if}
{#if errand.problem}<p class="problem" role="alert">{errand.problem}</p>{/if}
<ul aria-label="Findings">
  {#each VERDICTS as verdict (verdict.status)}
    {#each findings.filter((finding) => finding.status === verdict.status) as { part, detail, advice } (part)}
      <li class={verdict.status}>
        <span class="sign" role="img" aria-label={verdict.label}><verdict.icon size={18} /></span>
        <b>{NAMES[part] ?? part}</b>
        <span>{detail} <b>{advice}</b></span>
      </li>
    {/each}
  {/each}
</ul>

<style>
  h3 {
    flex: 1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    gap: 4px;
    margin: 0;
    padding: 0;
    font-size: 14px;
  }

  li {
    display: grid;
    grid-template-columns: 18px 6.2em 1fr;
    gap: 8px;
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--ground);
  }

  li > b::first-letter {
    text-transform: uppercase;
  }

  .sign {
    display: flex;
  }

  .ok .sign {
    color: var(--good);
  }

  .absent {
    color: var(--muted);
  }

  .failed {
    grid-column: 1 / -1;
    outline: 1px solid var(--bad);
    outline-offset: -1px;
    font-size: 16px;
  }

  .failed .sign {
    color: var(--bad);
  }

  @media (max-width: 600px) {
    h3 {
      flex-basis: 100%;
    }

    .failed > :last-child {
      grid-column: 2 / -1;
    }
  }
</style>
