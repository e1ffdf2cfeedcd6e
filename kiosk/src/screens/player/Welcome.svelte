<!-- A phone's first screen. Any tap here also unlocks its sound. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameNamed, games } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import { Draft } from '../../ui/drafts.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import Splash from '../../ui/Splash.svelte';
  import type { Login } from './login';

  interface Props {
    leaving: boolean;
    /** A watcher has tapped Join, and is taken straight to what the game on the table needs. */
    wasWatching: boolean;
    onenter: (login: Login) => void;
  }

  let { leaving, wasWatching, onenter }: Props = $props();
  const table = useTable();
  const seat = $derived(leaving ? undefined : table.view.get('seat/', table.me?.seat));
  const ways = games.flatMap((game) => game.join ?? []);
  const asksName = $derived(table.game ? !gameNamed(table.game)?.join : wasWatching);
  const joinedAs = $derived(asksName ? undefined : ways.map((way) => way.joinedAs(table)).find(Boolean));
  const name = new Draft('own-name', '');
  let problem = $state<string>();
  let joining = $state(false);
  let choosing = $state.raw(untrack(() => (wasWatching ? gameNamed(table.game)?.join : undefined)));

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    joining = true;
    problem = (await table.ask({ action: 'take-seat', name: name.value })).message;
    joining = !problem;
  }

  $effect(() => {
    if ((joining || wasWatching) && seat && !choosing) onenter('seat');
  });
</script>

<Splash>
  {#if choosing}
    <Lazy load={choosing.form} props={{ ondone: () => onenter('seat'), onback: () => (choosing = undefined) }} />
  {:else if seat}
    <button class="button primary large" onclick={() => onenter('seat')}>
      <SeatBadge {seat} /><span class="clip">Continue as {joinedAs ?? seat.name}</span>
    </button>
  {:else if asksName}
    <form class="stack" onsubmit={join}>
      <input
        class="field large"
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="given-name"
        maxlength="40"
        bind:value={name.value}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary large" disabled={joining}>Join the game</button>
    </form>
  {/if}
  {#if !choosing}
    <button
      class={['button large', { primary: !seat && !asksName }]}
      title="Watch as a guest"
      onclick={() => onenter('guest')}
    >
      <span>Tap to Begin<small aria-hidden="true">Watch as a guest</small></span>
    </button>
    {#each ways as way (way)}<button class="button large" onclick={() => (choosing = way)}>{way.label}</button>{/each}
  {/if}
</Splash>

<style>
  .large {
    min-height: 56px;
    font-size: 18px;
    text-align: center;
  }

  small {
    display: block;
    font-size: 13px;
    font-weight: 400;
    line-height: 1.1;
  }
</style>
