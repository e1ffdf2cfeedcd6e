<!-- Asks for one line of text, with the on-screen keyboard where there is no other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../link/table.svelte';
  import { Draft } from './drafts.svelte';
  import type { Edge } from './edges';
  import Lazy from './Lazy.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    value?: string;
    /** What the text is for, where the title and the first value do not tell one use from the next. */
    about?: string;
    action?: string;
    kind?: 'words' | 'exact' | 'pin';
    edge?: Edge;
    /** Returns the refusal to show, or nothing to close the sheet. */
    onsubmit: (text: string) => Promise<string | undefined>;
    onclose: () => void;
  }

  let { title, value = '', about = '', action = 'Done', kind = 'words', edge, onsubmit, onclose }: Props = $props();
  const onPanel = useTable().screen === 'table';
  // A password or a PIN is not left lying in the tab's storage.
  const draft = untrack(() => (kind === 'words' ? new Draft(`text/${title}/${value}/${about}`, value) : undefined));
  let text = $state(untrack(() => draft?.value ?? value));
  let field = $state<HTMLInputElement>();
  let problem = $state<string>();
  let busy = $state(false);

  function keep(typed: string): void {
    text = typed;
    if (draft) draft.value = typed;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    problem = await onsubmit(text);
    busy = false;
    if (problem) return;
    draft?.clear();
    onclose();
  }
</script>

<Dialog {title} {edge} {onclose} holdsWork={text !== value} width={onPanel && kind !== 'pin' ? 720 : 440}>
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
        bind:this={field}
        bind:value={() => text, keep}
      />
      <button class="button primary" disabled={busy}>{action}</button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if onPanel && field}<div class={['keys', kind]}>
        <Lazy
          load={() => import('./keyboard/Keyboard.svelte')}
          props={{ field, capitalise: kind === 'words', digits: kind === 'pin' }}
        />
      </div>{/if}
  </form>
</Dialog>

<style>
  /* The keyboard's room is kept while it loads, so that the field does not jump. */
  .keys {
    --rows: 6;
    --key-height: clamp(var(--touch), 7cqh, 58px);
    min-height: calc(var(--rows) * (var(--key-height) + 3px));
    margin-top: -6px;
  }

  .pin {
    --rows: 3;
  }

  .line {
    display: flex;
    gap: 8px;
    font-size: 1.15em;
  }
</style>
