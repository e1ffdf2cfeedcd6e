<!-- A sheet that sends one command, and stays open with the cause if that is refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Reply } from '../../../link/messages';
  import Sheet from '../../../ui/Sheet.svelte';

  interface Props {
    title: string;
    action: string;
    submit: () => Promise<Reply>;
    onremove?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, submit, onremove, onclose, children }: Props = $props();
  let problem = $state<string>();
  let sending = $state(false);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    sending = true;
    problem = (await submit()).message;
    sending = false;
    if (!problem) onclose();
  }
</script>

<Sheet {title} {onclose} holdsWork>
  <form class="stack" onsubmit={send}>
    {@render children()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="line">
      {#if onremove}<button class="button problem" type="button" onclick={() => (onremove(), onclose())}>
          Delete
        </button>{/if}
      <button class="button primary grow" disabled={sending}>{action}</button>
    </div>
  </form>
</Sheet>
