<!-- Picks a character, takes a seat if the phone has none, and waits for the DM if it is not free. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { roster } from '../common/party';

  let { ondone, onback }: { ondone: () => void; onback?: () => void } = $props();
  const table = useTable();
  const heroes = $derived(roster(table));
  const waitingFor = $derived(table.view.get('hero/', table.view.get('own-claim')?.hero));
  let picked = $state<string>();
  const hero = $derived(
    table.view.get('hero/', picked) ?? heroes.find((one) => !one.seat || one.seat === table.me?.seat) ?? heroes[0],
  );
  let stage = $state<'choosing' | 'sending' | 'asked'>(table.view.get('own-claim') ? 'asked' : 'choosing');
  const isWaiting = $derived(!!waitingFor && stage === 'asked');
  let problem = $state<string>();
  /** A seat that was taken only for this login is given back if it comes to nothing. */
  let borrowedSeat = false;

  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!hero) return;
    const { id, name } = hero;
    picked = id;
    stage = 'sending';
    borrowedSeat = !table.me?.seat;
    problem =
      (await table.ask({ action: 'ensure-seat', name })).message ??
      (await table.ask({ action: 'claim-hero', hero: id })).message;
    stage = problem ? 'choosing' : 'asked';
  }

  function giveUp(why?: string): void {
    stage = 'choosing';
    problem = why;
    if (borrowedSeat) void table.ask({ action: 'leave-seat' });
    else if (waitingFor) void table.ask({ action: 'release-hero' });
  }

  $effect(() => {
    if (stage !== 'asked' || waitingFor) return;
    const own = table.view.get('own-hero')?.id;
    if (own && own === (picked ?? own)) ondone();
    else giveUp('The table said no. Pick another character.');
  });
</script>

{#if waitingFor && isWaiting}
  <p role="status">
    Another phone is playing {waitingFor.name}. Waiting for a yes
    {table.view.get('lobby')?.dmOnline ? 'from the DM' : "on the table's screen"}…
  </p>
  <button class="button" onclick={() => giveUp()}>Cancel</button>
{:else if hero}
  <form class="stack" onsubmit={enter}>
    <label for="player">Player</label>
    <select id="player" class="field" value={hero.id} onchange={(event) => (picked = event.currentTarget.value)}>
      {#each heroes as { id, name, cls, seat } (id)}
        <option value={id}>{name}{cls && ` (${cls})`}{seat && seat !== table.me?.seat ? ', in play' : ''}</option>
      {/each}
    </select>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button primary" disabled={stage !== 'choosing'}>Enter Session</button>
  </form>
{:else}
  <p class="muted">{table.snapshots ? 'There are no characters yet. The DM adds them under Party.' : 'Connecting…'}</p>
{/if}
{#if onback && !isWaiting}<button class="button quiet" onclick={onback}>Back</button>{/if}

<style>
  label {
    margin-bottom: -8px;
    color: var(--muted);
    text-align: left;
  }

  select,
  .primary {
    min-height: 56px;
    font-size: 18px;
  }
</style>
