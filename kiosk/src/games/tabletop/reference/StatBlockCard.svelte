<!-- A stat block, for a column as narrow as 320 px. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action, StatBlock, Uses } from '../../../protocol/tabletop';
  import { signed } from '../../../ui/signed';
  import { isAutomatic, isRunByDm } from '../common/handling';
  import LeftToDm from '../common/LeftToDm.svelte';

  const ABILITIES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'];
  const SECTIONS: [Action['timing'], string][] = [
    ['ACTION', 'Actions'],
    ['BONUS', 'Bonus actions'],
    ['REACTION', 'Reactions'],
    ['LEGENDARY', 'Legendary actions'],
    ['TRAIT', 'Traits'],
  ];

  /** `action` is drawn after each action's name. */
  let { block, action }: { block: StatBlock; action?: Snippet<[Action]> } = $props();

  const words = (constant: string): string => constant.toLowerCase().replaceAll('_', ' ');
  const list = (constants: string[]): string => constants.map(words).join(', ');

  // A defence with a proviso comes among the details, in its own words, and takes the place of the plain list.
  const lines = $derived(
    [
      ...new Map([
        ['Speed', block.speed],
        ['Skills', block.skills.map(({ skill, bonus }) => `${words(skill)} ${signed(bonus)}`).join(', ')],
        ['Resistances', list(block.defences.resistances)],
        ['Immunities', list([...block.defences.immunities, ...block.defences.conditionImmunities])],
        ['Vulnerabilities', list(block.defences.vulnerabilities)],
        ...block.details.map(({ label, text }) => [label, text] as const),
      ]),
    ].filter(([, text]) => text),
  );

  function limit({ per, count }: Uses): string {
    if (per === 'RECHARGE') return `recharge ${count}${count < 6 ? '–6' : ''}`;
    if (per === 'ROUND') return count === 1 ? 'once a round' : `${count} a round`;
    return `${count}/${per === 'DAY' ? 'day' : 'rest'}`;
  }
</script>

<article class={{ fighting: action }} aria-label="Stat block of {block.name}">
  <header>
    <h3>{block.name}</h3>
    <p class="muted"><i>{block.kind}</i></p>
  </header>
  <p class="figures">
    <span>AC <b>{block.ac}</b></span>
    <span>HP <b>{block.hp}</b> {block.hitDice ?? ''}</span>
    <span>Init <b>{signed(block.initiative)}</b></span>
    {#if block.challenge}<span title="{block.xp} XP">CR <b>{block.challenge}</b></span>{/if}
  </p>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each ABILITIES as name (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">Score</th>
        {#each block.scores as score, index (index)}<td>{score}</td>{/each}
      </tr>
      <tr>
        <th scope="row">Save</th>
        {#each block.saves as save, index (index)}<td>{signed(save)}</td>{/each}
      </tr>
    </tbody>
  </table>
  <div class="details">
    {#each lines as [label, text] (label)}<p><span class="muted">{label}</span> {text}</p>{/each}
  </div>
  {#each SECTIONS as [timing, title] (timing)}
    {const entries = $derived(block.actions.filter((one) => one.timing === timing))}
    {#if entries.length}
      <h4>{title}{timing === 'LEGENDARY' ? ` · ${block.legendaryActions} a round` : ''}</h4>
      {#each entries as entry, index (index)}
        <div class="action">
          <b class={{ spell: entry.spell }}>{entry.name}</b>
          {#if entry.uses && !entry.name.includes('/Day')}<small>{limit(entry.uses)}</small>{/if}
          {#if entry.concentration}<small>concentration</small>{/if}
          {#if isAutomatic(entry)}<small class="automatic">automatic</small>
          {:else if isRunByDm(entry) && !entry.leftToDm}<small>the DM runs it</small>{/if}
          {@render action?.(entry)}
          <span class="text">{entry.text}</span>
          <LeftToDm text={entry.leftToDm} />
        </div>
      {/each}
    {/if}
  {/each}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    font-size: 14px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  /* In a fight, what can be rolled comes first. */
  .fighting > :is(table, .details) {
    order: 1;
  }
  .fighting > header {
    display: none;
  }

  h3,
  h4,
  p {
    margin: 0;
  }

  h3,
  h4 {
    color: var(--brass-light);
    font-family: var(--font-display);
  }

  h3 {
    font-size: 18px;
  }

  h4 {
    margin-top: 4px;
    border-bottom: 1px solid var(--line);
    font-size: 14px;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    justify-content: space-between;
    color: var(--muted);
  }

  .figures b {
    color: var(--ivory);
    font-size: 17px;
  }

  table {
    width: 100%;
    padding: 2px 4px;
    border-spacing: 0;
    border-radius: 8px;
    background: var(--raised);
    text-align: center;
    white-space: nowrap;
  }

  th,
  small {
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }

  small {
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: 8px;
    white-space: nowrap;
  }

  .automatic {
    color: var(--good);
  }

  .action > b {
    color: var(--brass-light);
  }

  .spell {
    font-style: italic;
  }

  .text {
    white-space: pre-line;
  }
</style>
