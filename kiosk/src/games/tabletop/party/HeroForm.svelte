<script lang="ts">
  import { untrack } from 'svelte';
  import type { HeroView } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';

  let { hero, onclose }: { hero?: HeroView; onclose: () => void } = $props();
  const desk = useDesk();
  const was = untrack(() => hero && { name: hero.name, cls: hero.cls });
  let name = $state(was?.name ?? '');
  let cls = $state(was?.cls ?? '');

  function remove(): void {
    if (hero) void desk.offerUndo(desk.table.send({ action: 'remove-hero', hero: hero.id }), `Deleted ${hero.name}.`);
  }
</script>

<Form
  title="Character"
  draft={hero?.id ?? 'new'}
  action="Save"
  submit={() => desk.table.ask({ action: 'save-hero', hero: hero?.id, name, cls, was })}
  onremove={hero && remove}
  {onclose}
>
  <label class="labelled">Name<input class="field" bind:value={name} /></label>
  <label class="labelled">Class<input class="field" placeholder="Fighter, Wizard, anything" bind:value={cls} /></label>
</Form>
