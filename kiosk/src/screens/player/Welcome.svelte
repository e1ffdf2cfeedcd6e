<!-- A phone's first screen. Any tap here also unlocks its sound. -->
<script lang="ts">
  import { ownHero } from '../../games/tabletop/party';
  import CharacterLogin from '../../games/tabletop/player/CharacterLogin.svelte';
  import { useTable } from '../../link/table.svelte';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import Splash from '../../ui/Splash.svelte';
  import type { Login } from './login';

  let { leaving, onenter }: { leaving: boolean; onenter: (login: Login) => void } = $props();
  const table = useTable();
  const seat = $derived(leaving ? undefined : table.view.get('seat/', table.me?.seat));
  const asksName = $derived(table.game === 'pov');
  let name = $state('');
  let problem = $state<string>();
  let joining = $state(false);
  let choosing = $state(false);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    joining = true;
    problem = (await table.ask({ action: 'take-seat', name })).message;
    joining = !problem;
  }

  $effect(() => {
    if (joining && seat) onenter('seat');
  });
</script>

<Splash>
  {#if choosing}
    <CharacterLogin ondone={() => onenter('seat')} onback={() => (choosing = false)} />
  {:else if seat}
    <button class="button primary large" onclick={() => onenter('seat')}>
      <SeatBadge {seat} /><span class="clip">Continue as {(!asksName && ownHero(table)?.name) || seat.name}</span>
    </button>
  {:else if asksName}
    <form class="stack" onsubmit={join}>
      <input
        class="field large"
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="given-name"
        maxlength="40"
        bind:value={name}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary large" disabled={joining}>Join the game</button>
    </form>
  {/if}
  {#if !choosing}
    <button class={['button large', { primary: !seat && !asksName }]} onclick={() => onenter('guest')}>
      Tap to Begin
    </button>
    <button class="button large" onclick={() => (choosing = true)}>Login as Character</button>
  {/if}
</Splash>

<style>
  .large {
    min-height: 56px;
    font-size: 18px;
    text-align: center;
  }
</style>
