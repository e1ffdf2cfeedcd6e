<!-- Opens beside a token on a right click or a long press, and acts on the selection. -->
<script lang="ts">
  import { roster } from '../common/party';
  import { rollInitiative } from '../combat/roll-initiative';
  import { useDesk } from '../desk/desk.svelte';
  import { reader } from '../note/reader.svelte';
  import { destinations } from '../travel/sending';
  import { placing } from './placing.svelte';
  import { asking } from '../action/asking.svelte';
  import { removeSelection } from './remove';

  let { id }: { id: string } = $props();
  const desk = useDesk();
  const token = $derived(desk.source.token(id));
  const secret = $derived(desk.source.secret(id));
  const tokens = $derived(desk.selection);
  const at = $derived(desk.board?.camera.toScreen(desk.source.place(id) ?? { x: 0, y: 0 }));
  let menu = $state<HTMLElement>();
  let giving = $state(false);
  let sending = $state(false);

  const items: [string, () => unknown][] = $derived(
    sending
      ? destinations(desk)
      : giving
        ? roster(desk.table).map((hero) => [
            hero.name,
            () => desk.send({ action: 'give-token', token: id, hero: hero.id }),
          ])
        : [
            ['What it can do', () => (desk.tab = 'Creature')],
            ['Note and contents', () => reader.open('TOKEN', id)],
            ['Ask for a roll', () => (asking.of = { tokens })],
            ['Set target', () => (placing.aiming = id)],
            ['Join the fight', () => rollInitiative(desk, tokens)],
            [
              secret?.hidden ? 'Show' : 'Hide',
              () => desk.send({ action: 'mark-tokens', tokens, hidden: !secret?.hidden }),
            ],
            [
              token?.dead ? 'Revive' : 'Mark as dead',
              () => desk.send({ action: 'mark-tokens', tokens, dead: !token?.dead }),
            ],
            ['Remove', () => removeSelection(desk)],
          ],
  );

  function run(action: () => unknown): void {
    action();
    placing.menu = undefined;
  }
</script>

<svelte:window onpointerdown={(event) => menu?.contains(event.target as Node) || (placing.menu = undefined)} />

{#if token && at}
  <div
    role="menu"
    aria-label={token.label}
    bind:this={menu}
    style:left="min({at.x + 24}px, 100% - 200px)"
    style:top="max(8px, min({at.y - 24}px, 100% - 11 * var(--touch)))"
  >
    {#each items as [label, action], place (place)}<button
        class="button quiet"
        role="menuitem"
        onclick={() => run(action)}
      >
        {label}
      </button>{/each}
    {#if !sending && !giving && destinations(desk).length}
      <button class="button quiet" role="menuitem" onclick={() => (sending = true)}>Send to scene…</button>
    {/if}
    {#if token.keeper && !sending}
      <button
        class="button quiet"
        role="menuitem"
        onclick={() => run(() => desk.send({ action: 'give-token', token: id }))}
      >
        Take back from player
      </button>
    {:else if token.look.kind !== 'PLAYER' && !giving && !sending}
      <button class="button quiet" role="menuitem" onclick={() => (giving = true)}>Give to a player…</button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: grid;
    width: 192px;
    max-height: calc(11 * var(--touch) - 8px);
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  button {
    justify-content: start;
    padding: 0 10px;
  }
</style>
