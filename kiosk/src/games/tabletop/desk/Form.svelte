<!-- A sheet that sends one command, and stays open with the cause if that is refused. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Reply } from '../../../link/messages';
  import { Draft } from '../../../ui/drafts.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  interface Props {
    title: string;
    /** Names what is being edited. Typing that was not saved comes back when the same thing is opened again. */
    draft?: string;
    action: string;
    submit: () => Promise<Reply>;
    onremove?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, draft, action, submit, onremove, onclose, children }: Props = $props();
  let problem = $state<string>();
  let sending = $state(false);
  const typed = new Draft<(string | null)[]>(
    untrack(() => `form/${title}/${draft}`),
    [],
  );
  let saved = $state.raw<string[]>();
  let opened: string[] = [];

  const fields = (form: HTMLElement) => [
    ...form.querySelectorAll<HTMLInputElement>('input:not([type=file]), textarea'),
  ];
  const read = (form: HTMLElement): string[] => fields(form).map((field) => field.value);

  function fill(form: HTMLElement, values: (string | null)[]): void {
    fields(form).forEach((field, i) => (field.value = values[i] ?? field.value));
    for (const field of fields(form)) field.dispatchEvent(new Event('input'));
  }

  function restore(form: HTMLElement): void {
    untrack(() => {
      opened = read(form);
      if (draft === undefined || !typed.isKept) return;
      saved = opened;
      fill(form, typed.value);
    });
  }

  /** Only what was changed, so that a draft never puts back an old value of another field. */
  function keep(form: HTMLElement): void {
    typed.value = read(form).map((value, i) => (value === opened[i] ? null : value));
  }

  function discard({ form }: HTMLButtonElement): void {
    if (form && saved) fill(form, saved);
    saved = undefined;
    typed.clear();
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    sending = true;
    problem = (await submit()).message;
    sending = false;
    if (problem) return;
    typed.clear();
    onclose();
  }
</script>

<Dialog {title} {onclose} holdsWork>
  <form class="stack" onsubmit={send} oninput={(event) => keep(event.currentTarget)} {@attach restore}>
    {@render children()}
    {#if saved}<p class="line muted">
        <span class="grow">This is what you typed last time and did not save.</span><button
          class="button quiet"
          type="button"
          onclick={(event) => discard(event.currentTarget)}
        >
          Discard
        </button>
      </p>{/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="line">
      {#if onremove}<button class="button problem" type="button" onclick={() => (onremove(), onclose())}>
          Delete
        </button>{/if}
      <button class="button primary grow" disabled={sending}>{action}</button>
    </div>
  </form>
</Dialog>
