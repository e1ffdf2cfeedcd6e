<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { Draft } from '../../../ui/drafts.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import FighterRow from './FighterRow.svelte';
  import { nextTurn } from './next-turn';
  import { rollInitiative } from './roll-initiative';

  const desk = useDesk();
  const { source } = desk;
  const combat = $derived(desk.table.view.get('combat/', 'desk'));
  const waiting = $derived(
    source.ids('token/').filter((id) => !source.token(id)?.dead && !combat?.order.some((fighter) => fighter.id === id)),
  );
  const kindOf = (id: string): string => source.token(id)?.look.kind ?? '';
  const heroes = $derived(waiting.filter((id) => kindOf(id) === 'PLAYER'));
  const monsters = $derived(waiting.filter((id) => ['ENEMY', 'ALLY'].includes(kindOf(id))));
  const inView = $derived(monsters.filter((id) => source.secret(id)?.exposed));
  const unrolled = $derived(combat?.order.filter(({ score }) => score === null).map(({ id }) => id) ?? []);
  const together = new Draft('share-turns', false);
  const dead = $derived(combat?.order.filter((fighter) => fighter.dead && !fighter.acting) ?? []);
  let unfolded = $state(false);
  const gathering = $derived(!combat?.turn.round);
  const roll = (tokens: string[]): void => rollInitiative(desk, tokens, together.value);

  /** Selecting a token shortens the list, which must not lose the row that was clicked, or else whose turn it is. */
  function keepPlace(list: HTMLElement): () => void {
    const resizes = new ResizeObserver(() =>
      (list.querySelector('li:focus-within') ?? list.querySelector('[aria-current=true]'))?.scrollIntoView({
        block: 'nearest',
      }),
    );
    resizes.observe(list);
    return () => resizes.disconnect();
  }
</script>

<section class={['pane', { fighting: combat }]} aria-label="Initiative">
  <header class="line">
    <h2 class="grow">{gathering ? 'Initiative' : `Round ${combat?.turn.round}`}</h2>
    {#if combat}
      <button class="button quiet" onclick={() => desk.send({ action: 'end-combat' })}>End</button>
      <IconButton
        label="Previous turn"
        once
        about={JSON.stringify(combat.turn)}
        icon={ChevronLeft}
        disabled={gathering}
        onclick={() => desk.send({ action: 'previous-turn', from: combat.turn })}
      />
      <button
        class="button primary"
        data-once
        data-about={JSON.stringify(combat.turn)}
        title="Next Turn (N)"
        onclick={() => nextTurn(desk)}
      >
        Next Turn
      </button>
    {/if}
  </header>
  {#if combat}
    <ol class="rows" {@attach keepPlace}>
      {#each combat.order as fighter, place (fighter.id)}
        {#if unfolded || !dead.includes(fighter)}<FighterRow
            {fighter}
            {place}
            last={place === combat.order.length - 1}
            active={fighter.id === combat.turn.active}
            together={together.value}
          />{/if}{/each}
    </ol>
    {#if dead.length}<button
        class="button quiet note fold"
        aria-expanded={unfolded}
        onclick={() => (unfolded = !unfolded)}
      >
        {unfolded ? 'Hide' : 'Show'}
        {dead.length} dead
      </button>{/if}
  {:else}
    <p class="note">When the party meets monsters, call for initiative and then roll for the monsters.</p>
  {/if}
  <div class="line offers">
    {#if heroes.length}<button class="button" onclick={() => desk.send({ action: 'call-initiative' })}>
        Call for initiative
      </button>{/if}
    {#if combat && desk.table.view.get('group/', desk.scene?.id) && !desk.table.view.get('shared-fight')}<button
        class="button"
        title="One order for the whole party, wherever it is"
        onclick={() => desk.send({ action: 'share-fight' })}
      >
        Bring in the other group
      </button>{/if}
    {#if unrolled.length}<button class="button" onclick={() => roll(unrolled)}>
        Roll for {unrolled.length} waiting
      </button>{/if}
    {#if inView.length && inView.length < monsters.length}<button class="button" onclick={() => roll(inView)}>
        Roll {inView.length} in view
      </button>{/if}
    {#if monsters.length && (gathering || inView.length === monsters.length)}<button
        class="button"
        onclick={() => roll(monsters)}
      >
        Roll all monsters
      </button>{/if}{#if monsters.length > 1 && (gathering || inView.length)}<button
        class="button"
        title="Monsters of one kind roll once and act together"
        aria-pressed={together.value}
        onclick={() => (together.value = !together.value)}
      >
        In groups
      </button>{/if}
  </div>
</section>

<style>
  section.fighting {
    flex: 0 1 auto;
    min-height: calc(var(--touch) * 4.5);
  }

  header.line {
    gap: 2px;
    min-height: 32px;
  }

  section > ol {
    flex-shrink: 1;
    overflow-y: auto;
  }

  section > .fold {
    min-height: calc(var(--touch) - 12px);
    margin: -4px 0;
  }
  .rows {
    gap: 0;
  }
  .offers {
    flex-wrap: wrap;
  }

  .offers:not(:has(button)) {
    display: none;
  }

  .offers button {
    flex: 1 0 auto;
  }
</style>
