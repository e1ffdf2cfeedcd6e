<script lang="ts">
  import { untrack } from 'svelte';
  import type { SoundView } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';

  let { sound, onclose }: { sound: SoundView; onclose: () => void } = $props();
  const desk = useDesk();
  const was = untrack(() => ({ name: sound.name, loop: sound.loop }));
  let { name, loop } = $state({ ...was });
</script>

<Form
  title="Sound"
  draft={sound.id}
  action="Save"
  submit={() => desk.table.ask({ action: 'edit-sound', sound: sound.id, name, loop, was })}
  onremove={() =>
    desk.offerUndo(desk.table.send({ action: 'remove-sound', sound: sound.id }), `Deleted ${sound.name}.`)}
  {onclose}
>
  <label class="labelled">Name<input class="field" bind:value={name} /></label>
  <label class="labelled">
    Kind
    <select class="field" bind:value={loop}>
      <option value={true}>Ambience, which loops</option>
      <option value={false}>Effect, which plays once</option>
    </select>
  </label>
</Form>
