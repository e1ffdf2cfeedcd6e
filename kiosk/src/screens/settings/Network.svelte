<script lang="ts">
  import type { Command } from '../../link/messages';
  import { useTable } from '../../link/table.svelte';
  import type { Hotspot } from '../../protocol/table';
  import Choice from '../../ui/Choice.svelte';
  import TextSheet from '../../ui/TextSheet.svelte';
  import { countryName } from './countries';
  import CountrySheet from './CountrySheet.svelte';

  const table = useTable();
  const box = $derived(table.view.get('box'));
  const network = $derived(table.view.get('box-status')?.status.network);
  let asking = $state<'country' | 'name' | 'password' | 'home' | 'home password'>();
  let homeName = $state('');
  const close = (): void => (asking = undefined);

  const summary = $derived(
    {
      OFF: 'Wi-Fi is off until a country is picked.',
      STARTING: 'Connecting…',
      HOTSPOT: `The hotspot is on${network?.sharesInternet ? ', and shares the internet from its cable' : ''}.`,
      HOME: `On ${box?.homeName}.`,
      BROKEN: '',
    }[network?.radio ?? 'BROKEN'],
  );

  function hotspotWith(hotspot: Hotspot, change: Partial<Hotspot>): Command {
    return { action: 'set-hotspot', hotspot: { ...hotspot, ...change }, only: Object.keys(change) };
  }

  async function refusalOf(command: Command): Promise<string | undefined> {
    return (await table.ask(command)).message;
  }

  async function takeHomeName(name: string): Promise<string | undefined> {
    homeName = name;
    return name.trim() ? undefined : 'Type the name of the network.';
  }
</script>

{#if box}
  {const { hotspot } = $derived(box)}
  <p class={{ problem: network?.problem }} role="status">{network?.problem ?? summary}</p>
  <div class="row">
    <button class="button" onclick={() => (asking = 'home')}>Join a home network</button>
    {#if box.homeName && network?.radio !== 'HOME'}
      <button class="button" onclick={() => table.send({ action: 'join-network', name: box.homeName })}>
        Join {box.homeName}
      </button>
    {/if}
    {#if box.atHome || network?.radio === 'BROKEN'}
      <button class="button" onclick={() => table.send({ action: 'restore-hotspot' })}>Restore hotspot</button>
    {/if}
  </div>
  <div class="row">
    <span>Country</span>
    <button class="button" onclick={() => (asking = 'country')}>
      {box.country ? countryName(box.country) : 'Pick'}
    </button>
  </div>
  {#if box.country}
    <div class="row">
      <span>Hotspot name and password</span>
      <button class="button" onclick={() => (asking = 'name')}>{hotspot.name}</button>
      <button class="button" onclick={() => (asking = 'password')}>{hotspot.password}</button>
    </div>
    <Choice
      label="Channel"
      value={hotspot.channel}
      options={[
        [1, '1'],
        [6, '6'],
        [11, '11'],
        [36, '36 (5 GHz)'],
      ]}
      onchange={(channel) => table.send(hotspotWith(hotspot, { channel }))}
    />
    <Choice
      label="Wi-Fi firmware, from the next restart"
      value={hotspot.manyDevices}
      options={[
        [true, 'Minimal: 19 devices'],
        [false, 'Standard: 8'],
      ]}
      onchange={(manyDevices) => table.send(hotspotWith(hotspot, { manyDevices }))}
    />
    <p class="muted">A change here drops every phone, until it joins again.</p>
  {/if}

  {#if asking === 'country'}
    <CountrySheet onclose={close} />
  {:else if asking === 'name'}
    <TextSheet
      title="Hotspot name"
      kind="exact"
      value={hotspot.name}
      onclose={close}
      onsubmit={(name) => refusalOf(hotspotWith(hotspot, { name }))}
    />
  {:else if asking === 'password'}
    <TextSheet
      title="Hotspot password"
      kind="exact"
      value={hotspot.password}
      onclose={close}
      onsubmit={(password) => refusalOf(hotspotWith(hotspot, { password }))}
    />
  {:else if asking === 'home'}
    <TextSheet
      title="Home network's name"
      kind="exact"
      action="Next"
      onsubmit={takeHomeName}
      onclose={() => (asking = homeName.trim() ? 'home password' : undefined)}
    />
  {:else if asking === 'home password'}
    <TextSheet
      title="Password of {homeName}"
      kind="exact"
      action="Join"
      onclose={() => ((homeName = ''), close())}
      onsubmit={(password) => refusalOf({ action: 'join-network', name: homeName, password })}
    />
  {/if}
{/if}

<style>
  span {
    flex: 1;
  }
</style>
