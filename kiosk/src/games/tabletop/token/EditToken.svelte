<!-- Changes the look of the tokens that it was opened for, field by field. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Look } from '../../../protocol/tabletop';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../common/NumberField.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import LookFields from './LookFields.svelte';

  let { tokens, look, initiative, onclose }: { tokens: string[]; look: Look; initiative: number; onclose: () => void } =
    $props();
  const { table, scene } = useDesk();
  // A portrait can finish uploading after the DM has moved on to other tokens.
  const opened = untrack(() => ({ scene: scene?.id ?? '', tokens }));
  let problem = $state<string>();
  let sending: Promise<unknown> | undefined;

  function change(part: Partial<Look>): void {
    sending = table.ask({ action: 'edit-look', ...opened, ...part }).then(({ message }) => (problem = message));
  }

  /** Leaving a field sends it, so this waits to see whether that was refused. */
  async function finish(): Promise<void> {
    const refused = await sending;
    sending = undefined;
    if (!refused) onclose();
  }
</script>

<Dialog title="Token" {onclose} holdsWork>
  <LookFields {look} onchange={change} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="line">
    <NumberField
      label="Initiative bonus"
      value={initiative}
      onchange={(bonus) => table.send({ action: 'edit-stats', ...opened, initiative: bonus })}
    />
    <button class="button primary grow" onclick={finish}>Done</button>
  </div>
</Dialog>
