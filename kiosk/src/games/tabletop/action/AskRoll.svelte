<!-- Asks some creatures for a check, or for a save with what a failure costs. -->
<script lang="ts">
  import type { Reply } from '../../../link/messages';
  import type { Ability, ConditionId, DamageType, Skill } from '../../../protocol/tabletop';
  import { ABILITIES, SKILLS } from '../../../protocol/lists';
  import { titleOf } from './words';
  import { CONDITIONS } from '../common/conditions';
  import { realDice } from '../roll/realDice.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';
  import { abilityTest, skillTest } from './d20';
  import TypeSelect from './TypeSelect.svelte';
  import { asking } from './asking.svelte';

  let { tokens, template }: { tokens: string[]; template?: string } = $props();
  const desk = useDesk();
  let roll = $state('save:DEX');
  let dc = $state<number | null>(null);
  let dice = $state('');
  let type = $state<DamageType | null>(null);
  let condition = $state<ConditionId | null>(null);
  let half = $state(true);
  let secret = $state(false);
  const save = $derived(roll.startsWith('save'));

  function submit(): Promise<Reply> {
    const [kind, which] = roll.split(':');
    const test = kind === 'skill' ? skillTest(which as Skill) : abilityTest(which as Ability, save);
    const damage = save && dice.trim() ? { dice: dice.trim(), type } : null;
    return realDice.ask(desk.table, {
      action: 'ask-roll',
      scene: desk.source.board?.scene ?? '',
      tokens,
      template,
      test,
      dc,
      damage,
      half,
      condition: save ? condition : null,
      secret,
    });
  }
</script>

<Form title="Ask for a roll" action="Ask" {submit} onclose={() => (asking.of = undefined)}>
  <p class="muted clip">
    {template ? 'Everyone in the template' : tokens.map((id) => desk.source.token(id)?.label).join(', ')}
  </p>
  <div class="line">
    <label class="labelled">
      Roll
      <select class="field" bind:value={roll}>
        <optgroup label="Saves">
          {#each ABILITIES as one (one)}<option value="save:{one}">{one} save</option>{/each}
        </optgroup>
        <optgroup label="Skills">
          {#each SKILLS as one (one)}<option value="skill:{one}">{titleOf(one)}</option>{/each}
        </optgroup>
        <optgroup label="Abilities">
          {#each ABILITIES as one (one)}<option value="check:{one}">{one} check</option>{/each}
        </optgroup>
      </select>
    </label>
    <label class="labelled">
      DC<input class="field" type="number" min="1" max="99" placeholder="None" bind:value={dc} />
    </label>
  </div>
  {#if save}
    <div class="line">
      <label class="labelled">Damage<input class="field" placeholder="8d6" bind:value={dice} /></label>
      <label class="labelled">
        Type<TypeSelect none="Any" bind:type />
      </label>
      <label class="labelled">
        Condition<select class="field" bind:value={condition}>
          <option value={null}>None</option>{#each CONDITIONS as one (one)}<option value={one.toUpperCase()}>
              {one}
            </option>{/each}
        </select>
      </label>
    </div>
  {/if}
  <div class="row">
    {#if save}<button class="button" type="button" aria-pressed={half} onclick={() => (half = !half)}>
        Half on a success
      </button>{/if}
    <button class="button" type="button" aria-pressed={secret} onclick={() => (secret = !secret)}>In secret</button>
  </div>
</Form>
