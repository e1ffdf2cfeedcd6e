<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { games } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Splash from '../../ui/Splash.svelte';
  import CountryPrompt from '../settings/CountryPrompt.svelte';
  import Knock from '../shared/Knock.svelte';
  import Bar from './Bar.svelte';
  import Login from './Login.svelte';
  import PinForm from './PinForm.svelte';

  const table = useTable();
  // The DM prepares whichever game is on the table, so the page does not follow the switch.
  const workbench = games.find((game) => game.dm)?.dm;
  const onPhone = new MediaQuery('max-width: 600px');
</script>

{#snippet bar()}<Bar />{/snippet}

<main>
  {#if table.turnedAway}
    <Splash><p class="problem">That link is incomplete. Open the whole DM link again.</p></Splash>
  {:else if !table.snapshots}
    <Splash />
  {:else if table.me?.role !== 'DM'}
    <Splash><Login /></Splash>
  {:else if table.view.get('keyring')?.mustSetPin}
    <Splash>
      <p>You are the DM. Choose a PIN, to get in from any laptop or tablet.</p>
      <PinForm label="New PIN" action="Set PIN" path="/api/dm/pin" />
    </Splash>
  {:else if onPhone.current && table.view.get('appliance')?.showsCode}
    <Splash>
      <p>
        {table.view.get('box')?.country
          ? 'The box is set up.'
          : 'The box still needs its country, under Settings, Network.'}
        For the tabletop, open this page on a laptop or a tablet, and enter your PIN.
      </p>
      <p class="muted">A tablet can also play the panel's part. Add it under Settings, Access, as a spare screen.</p>
      <div class="centred">{@render bar()}</div>
    </Splash>
  {:else if workbench}
    <h1 class="screen-reader-only">Dungeon Master</h1>
    <Lazy load={workbench} props={{ bar }} />
  {:else}
    {@render bar()}
  {/if}
  {#if table.view.get('appliance')?.showsCode && !table.view.get('keyring')?.mustSetPin}<CountryPrompt />{/if}
  <Knock />
</main>
<Notices />

<style>
  main {
    position: fixed;
    inset: 0;
  }

  .centred {
    align-self: center;
  }
</style>
