<!-- Asks for one line of text, with the on-screen keyboard where there is no other. -->
<script lang="ts">
  import { useTable } from '../link/table.svelte';
  import type { Edge } from './edges';
  import Keyboard from './Keyboard.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    value?: string;
    action?: string;
    kind?: 'words' | 'exact' | 'pin';
    edge?: Edge;
    /** Returns the refusal to show, or nothing to close the sheet. */
    onsubmit: (text: string) => Promise<string | undefined>;
    onclose: () => void;
  }

  let { title, value = '', action = 'Done', kind = 'words', edge, onsubmit, onclose }: Props = $props();
  const onPanel = useTable().screen === 'table';
  let problem = $state<string>();
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    problem = await onsubmit(value);
    busy = false;
    if (!problem) onclose();
  }
</script>

<Sheet {title} {edge} {onclose} width={onPanel && kind !== 'pin' ? 720 : 440}>
  <form class="stack" onsubmit={submit}>
    <div class="line">
      <!-- svelte-ignore a11y_autofocus -->
      <input
        class="field"
        type={kind === 'pin' ? 'password' : 'text'}
        aria-label={title}
        inputmode={onPanel ? 'none' : kind === 'pin' ? 'numeric' : 'text'}
        autocomplete="off"
        autofocus
        bind:value
      />
      <button class="button primary" disabled={busy}>{action}</button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if onPanel}<Keyboard bind:value capitalise={kind === 'words'} digits={kind === 'pin'} />{/if}
  </form>
</Sheet>

<style>
  .line {
    display: flex;
    gap: 8px;
    font-size: 1.15em;
  }
</style>
