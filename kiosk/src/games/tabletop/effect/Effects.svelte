<!-- What is in force on a creature, for its player or the DM. -->
<script lang="ts">
  import ShieldIcon from '@lucide/svelte/icons/shield';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import type { EffectView } from '../../../protocol/tabletop';
  import { asOneEdit } from '../board/edits';
  import type { Side } from '../board/source';
  import { conditionColour } from '../common/conditions';
  import { describeTrait, timeLeft } from './words';

  /** `onescape` makes way for the check that is then asked for. */
  let { token, side, onescape }: { token: string; side: Side; onescape?: () => void } = $props();
  const table = useTable();
  const view = $derived(table.view.get('effects/', token));
  const scene = $derived(table.view.get('board/', side)?.scene ?? '');
  const round = $derived(table.view.get('combat/', side)?.turn.round ?? 0);
  const isHero = $derived(!!table.view.get('hero/', token));
  const concentration = $derived(table.view.get('tally/', token)?.concentration);

  const isHeld = ({ marks, called }: EffectView): boolean => !marks.length && !!called && called === concentration;

  function remarks(effect: EffectView, name: string): string {
    const { marks, source, lastRound, trait } = effect;
    return [
      ...(marks.length ? marks : isHeld(effect) ? [] : [trait.name]).filter((mark) => mark !== name),
      marks.length && source && `from ${source}`,
      lastRound !== null && timeLeft(lastRound, round),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function end({ marks }: EffectView): void {
    const takeOff = (name: string): unknown =>
      table.send(
        isHero
          ? { action: 'clear-condition', hero: token, name }
          : { action: 'set-condition', scene, tokens: [token], name, on: false },
      );
    void asOneEdit(table, () => marks.forEach(takeOff), side === 'desk' && marks.length > 1);
  }

  function escape(): void {
    void table.send({ action: 'try-escape', scene, token });
    onescape?.();
  }

  const letGo = (): unknown =>
    table.send({ action: 'edit-tally', scene: isHero ? undefined : scene, token, concentration: '' });
</script>

{#if view?.effects.length}
  <ul aria-label="Effects">
    {#each view.effects as effect, i (i)}
      {const name = $derived(effect.called ?? effect.trait.name)}
      {const does = $derived(describeTrait(effect.trait))}
      <li class="line" style:border-left-color={effect.marks[0] && conditionColour(effect.marks[0])}>
        <div class="grow">
          <b>{isHeld(effect) ? `Concentrating on ${name}` : name}</b>
          <small class="muted">{remarks(effect, name)}</small>
          {#if does !== `${name}.`}<p>{does}</p>{/if}
        </div>
        {#if effect.escapable}
          <button class="button" data-once onclick={escape}> Escape </button>
        {/if}
        {#if effect.marks.length}
          <button class="button icon quiet" aria-label="End {name}" data-once onclick={() => end(effect)}>
            <X size={16} />
          </button>
        {:else if isHeld(effect)}
          <button class="button quiet" data-once onclick={letGo}>Let go</button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if view.ac !== null}<p class="line ac">
      <ShieldIcon size={16} /><span>AC <b>{view.ac}</b> with effects</span>
    </p>{/if}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 0;
    padding: 0;
  }
  li.line {
    gap: 0;
    min-height: var(--touch);
    padding-left: 10px;
    border-left: 4px solid var(--brass);
    border-radius: 6px var(--radius) var(--radius) 6px;
    background: var(--raised);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  div {
    padding: 5px 0;
  }
  small {
    display: inline-block;
    font-size: 13px;
  }
  p {
    font-size: 14px;
  }
  button:not(.icon) {
    padding: 0 10px;
    font-size: 14px;
  }
  button:not(.quiet) {
    border-color: var(--brass);
    color: var(--brass-light);
  }
  .ac {
    color: var(--brass-light);
  }
  .ac b {
    font-size: 17px;
  }
</style>
