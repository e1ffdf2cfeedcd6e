<!-- A note to read: its dice roll, its names open the reference, and its quoted blocks can be sent. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { realDice } from '../roll/realDice.svelte';
  import { creatures, spells } from '../reference/library.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import { parse, spoken } from './markdown';
  import { Mentions } from './mentions';
  import { reader } from './reader.svelte';

  let { text }: { text: string } = $props();
  const { table } = useDesk();
  const mentions = $derived(
    new Mentions([
      ...spells.all.map(({ name }) => ({ name, kind: 'spell' as const })),
      ...creatures.all.map(({ id, look }) => ({
        name: look.name,
        kind: 'creature' as const,
        path: `/api/reference/creatures/${id}`,
      })),
      ...table.view
        .all('monster/')
        .filter(({ hasBlock }) => hasBlock)
        .map(({ id, look }) => ({ name: look.name, kind: 'creature' as const, path: `/api/monsters/${id}` })),
    ]),
  );

  $effect(() => {
    if (table.up) [creatures, spells].forEach((shelf) => void shelf.load(table.http));
  });

  async function send(quote: Element): Promise<void> {
    const { ok, result } = await table.send({ action: 'read-aloud', text: spoken(quote) });
    if (ok) table.say(`Sent to ${result ?? 'everyone'}.`);
  }
</script>

{#snippet words(content: string, stressed: boolean)}
  {#each mentions.split(content, stressed) as { text, dice, page }, i (i)}{#if dice}<button
        class="dice"
        aria-label="Roll {dice}"
        onclick={() => realDice.send(table, { action: 'roll-dice', formula: dice, shown: false })}
      >
        {text}
      </button>{:else if page}<button class="name" onclick={() => (reader.page = page)}>
        {text}
      </button>{:else}{text}{/if}{/each}
{/snippet}

{#snippet nodes(list: Node[], stressed: boolean)}
  {#each list as node (node)}{#if !(node instanceof Element)}{@render words(
        node.textContent ?? '',
        stressed,
      )}{:else if node.matches('blockquote:not(blockquote *)')}<blockquote class="parchment">
        <div>{@render nodes([...node.childNodes], false)}</div>
        <button class="button" data-once disabled={!spoken(node)} onclick={() => send(node)}>
          <Send size={16} />Send
        </button>
      </blockquote>{:else if node.matches('hr')}<hr />{:else if !node.matches('br')}<svelte:element
        this={node.matches('h1, h2') ? 'h3' : node.matches('h3, h5, h6') ? 'h4' : node.localName}
        {...{ start: node.getAttribute('start') }}
      >
        {@render nodes([...node.childNodes], stressed || node.matches('em, strong'))}
      </svelte:element>{/if}{/each}
{/snippet}

<div class="text">{@render nodes(parse(text), false)}</div>

<style>
  .text {
    max-width: 46em;
    line-height: 1.5;
    overflow-wrap: anywhere;
  }
  .text :global(:is(p, ul, ol, pre, blockquote)) {
    margin: 0 0 0.6em;
  }
  .text :global(:is(p, pre)) {
    white-space: pre-wrap;
  }
  .text :global(:is(h3, h4)) {
    margin: 0.6em 0 0.2em;
    color: var(--brass-light);
    font-size: 1em;
  }
  .text :global(h3) {
    font-family: var(--font-display);
  }
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
  .dice,
  .name {
    padding: 0;
    border: 0;
    background: none;
    color: var(--brass-light);
    font-weight: 600;
  }
  .dice {
    padding: 0 6px;
    border: 1px solid var(--brass);
    border-radius: 8px;
  }
  .name {
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  blockquote {
    display: flex;
    gap: 10px;
    align-items: start;
    padding: 10px 10px 2px 14px;
  }
  blockquote > div {
    flex: 1;
    min-width: 0;
  }
  blockquote :global(:is(h3, h4)),
  blockquote :is(.dice, .name) {
    color: inherit;
  }
  .button {
    margin-bottom: 8px;
    padding: 0 10px;
    color: var(--ivory);
  }
</style>
