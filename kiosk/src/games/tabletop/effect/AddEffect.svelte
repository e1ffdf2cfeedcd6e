<!-- Puts a spell's effect on some tokens, or one that the DM makes up. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Reply } from '../../../link/messages';
  import { matches } from '../../../ui/search';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { spells } from '../reference/library.svelte';
  import { MAX_NAME, traitOf, type Part } from './parts';
  import Parts from './Parts.svelte';
  import { effectsOf, type SpellEffect } from './spell-effects';
  import { describeTrait } from './words';

  let { tokens, onclose }: { tokens: string[]; onclose: () => void } = $props();
  const OFFERED = 6;
  const { table, source } = useDesk();
  let name = $state('');
  let rounds = $state<number | null>(null);
  let parts = $state<Part[]>([]);
  let spell = $state.raw<SpellEffect>();
  const all = $derived(spells.all.flatMap(effectsOf));
  const found = $derived(
    name.trim() && !parts.length
      ? all
          .filter((one) => matches(one.name, name))
          .sort((a, b) => a.name.length - b.name.length)
          .slice(0, OFFERED)
      : [],
  );
  /** The name of one that is given none, such as "+2 to AC". */
  const usualName = $derived(describeTrait(traitOf('', parts.slice(0, 1))).slice(0, -1));

  $effect(() => {
    if (table.up) void spells.load(table.http);
  });

  function submit(): Promise<Reply> {
    return table.ask({
      action: 'add-effect',
      scene: source.board?.scene ?? '',
      tokens,
      trait: spell?.trait ?? traitOf(name.trim() || usualName, parts),
      rounds,
    });
  }
</script>

<Form title="Add an effect" action="Add" {submit} {onclose}>
  <p class="muted clip">{tokens.map((id) => source.token(id)?.label).join(', ')}</p>
  {#if spell}
    <div class="line picked">
      <p class="grow"><b>{spell.name}</b> <small>{describeTrait(spell.trait) || 'Only a badge.'}</small></p>
      <IconButton label="Pick another" icon={X} onclick={() => ([spell, rounds] = [undefined, null])} />
    </div>
  {:else}
    <label class="labelled">
      Spell, or a name of your own
      <!-- svelte-ignore a11y_autofocus -->
      <input
        class="field"
        autofocus
        maxlength={MAX_NAME}
        placeholder={usualName || 'Bless, Haste, On fire…'}
        bind:value={name}
      />
    </label>
    <p class="muted"><small>Players see this name on the token.</small></p>
    {#each found as one, i (i)}
      <button class="button found" type="button" onclick={() => ([spell, rounds] = [one, one.rounds])}>
        {one.name}<small class="muted clip">{describeTrait(one.trait)}</small>
      </button>
    {/each}
    {#if spells.problem}<p class="problem">{spells.problem}</p>{/if}
    <Parts bind:parts />
  {/if}
  <label class="labelled">
    Rounds<input class="field" type="number" min="1" placeholder="Until it is removed" bind:value={rounds} />
  </label>
</Form>

<style>
  .found {
    justify-content: space-between;
    margin-top: -6px;
    white-space: nowrap;
  }
  small {
    font-size: 14px;
    font-weight: 400;
  }
  .picked {
    padding: 8px 0 8px 12px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
  }
  b {
    display: block;
    color: var(--brass-light);
  }
</style>
