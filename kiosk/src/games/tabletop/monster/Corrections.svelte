<!-- Offers the reference's corrections to the campaign's own copies of stat blocks and of characters' spells. -->
<script lang="ts">
  import { Draft } from '../../../ui/drafts.svelte';
  import { openCampaign } from '../common/open-campaign';
  import { useDesk } from '../desk/desk.svelte';
  import { getJson } from '../reference/library.svelte';

  const PATH = '/api/reference/corrections';

  const desk = useDesk();
  const { table } = desk;
  const declined = new Draft(`corrections-declined.${openCampaign(table)}`, false);
  let names = $state.raw<string[]>([]);
  let sending = $state(false);

  $effect(() => {
    // An undo or another DM's click changes the answer, and both show in the history.
    table.view.get('history');
    if (!table.up || declined.value || sending) return;
    let wanted = true;
    getJson<string[]>(table.http, PATH).then(
      (answer) => wanted && (names = answer),
      () => wanted && (names = []),
    );
    return () => (wanted = false);
  });

  async function update(): Promise<void> {
    sending = true;
    try {
      const done = await table.http.post<string[]>(PATH);
      names = [];
      if (done.length) table.say(done.length === 1 ? `Updated ${done[0]}.` : `Updated ${done.length} copies.`);
    } catch (error) {
      table.say((error as Error).message);
    }
    sending = false;
  }
</script>

{#if names.length && !declined.value}
  <section class="stack" aria-label="Corrected stat blocks and spells">
    <b>
      {names.length === 1
        ? 'Corrections to a stat block or spell'
        : `Corrections to ${names.length} stat blocks or spells`}
    </b>
    <p class="names">{names.join(', ')}</p>
    <p class="note">
      The reference is newer than these copies, on your monsters and on characters’ sheets. Hit points, spent uses and
      your own edits stay. You can undo it.
    </p>
    <div class="line">
      <button class="button primary grow" disabled={sending} onclick={update}>Update</button>
      <button class="button grow" onclick={() => (declined.value = true)}>Not now</button>
    </div>
  </section>
{/if}

<style>
  section {
    padding: 12px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
  }

  b {
    color: var(--brass-light);
  }

  .names {
    max-height: 4lh;
    overflow-y: auto;
  }
</style>
