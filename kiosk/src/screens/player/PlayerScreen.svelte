<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { gameNamed, games } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import { forgetDrafts } from '../../ui/drafts.svelte';
  import FullscreenButton from '../../ui/FullscreenButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Splash from '../../ui/Splash.svelte';
  import SyncButton from '../../ui/SyncButton.svelte';
  import SeatStrip from '../shared/SeatStrip.svelte';
  import { isLeaving, keyFor, savedLogin, saveLeaving, saveLogin, type Login } from './login';
  import Welcome from './Welcome.svelte';

  const table = useTable();
  const game = $derived(gameNamed(table.game) ?? games.find((one) => one.join?.joinedAs(table)));
  const seat = $derived(table.view.get('seat/', table.me?.seat));
  let login = $state(savedLogin());

  let inOptions = $state(false);
  let wasWatching = $state(false);
  let leaving = $state(isLeaving());

  function enter(chosen: Login): void {
    wasWatching = false;
    if (login === 'seat' && !chosen) forgetDrafts();
    saveLogin((login = chosen));
    table.useKey(keyFor(chosen));
  }

  /** The phone is out at once, and the daemon is told whenever the link is next up, after a reload too. */
  async function leaveSeat(): Promise<void> {
    saveLeaving((leaving = true));
    await table.ask({ action: 'leave-seat' });
    saveLeaving((leaving = false));
    table.useKey(keyFor(login));
  }

  function logOff(): void {
    if (login === 'seat') void leaveSeat();
    enter(null);
  }

  function join(): void {
    enter(null);
    wasWatching = true;
  }

  if (isLeaving()) void leaveSeat();

  // The panel removed the seat, or began a new night.
  $effect(() => {
    if (login === 'seat' && table.up && !seat) enter(null);
  });
</script>

<main>
  {#if !login}
    <Welcome {leaving} {wasWatching} onenter={enter} />
  {:else if !table.snapshots}
    <Splash />
  {:else}
    {#if game}
      <h1 class="screen-reader-only">{game.title}</h1>
      <Lazy load={game.player} props={{}} />
    {:else}
      <Splash>
        <p>{seat ? `You are in, ${seat.name}.` : 'You are watching as a guest.'}</p>
        <p class="muted">The game appears here when the table picks one.</p>
        <SeatStrip />
      </Splash>
    {/if}
    <div class="tools">
      <button class="button icon" aria-label="This phone" onclick={() => (inOptions = true)}>
        <Smartphone size={20} />
      </button>
      <FullscreenButton /><SyncButton />
    </div>
    {#if inOptions}<Lazy
        load={() => import('./PhoneOptions.svelte')}
        props={{ onclose: () => (inOptions = false) }}
      />{/if}
    <button class="button log-off" onclick={logOff}><LogOut size={16} />Log Off</button>
    {#if login === 'guest'}<button class="button primary join" onclick={join}>Join</button>{/if}
  {/if}
</main>
<Notices />

<style>
  main {
    position: fixed;
    inset: 0;
    -webkit-user-select: none;
    user-select: none;
  }

  .tools {
    position: absolute;
    top: max(8px, env(safe-area-inset-top));
    right: max(8px, env(safe-area-inset-right));
    z-index: var(--layer-chrome);
    display: grid;
    gap: 8px;
  }

  .log-off,
  .join {
    position: absolute;
    bottom: max(8px, env(safe-area-inset-bottom));
    left: max(8px, env(safe-area-inset-left));
    z-index: var(--layer-chrome);
    width: 92px;
    padding: 0;
    font-size: 14px;
  }

  .log-off {
    color: var(--muted);
  }

  .join {
    width: 72px;
    margin-left: 100px;
  }
</style>
