<script lang="ts">
  import { useTable } from '../../link/table.svelte';

  interface Props {
    label: string;
    action: string;
    path: string;
    /** Asks for the code on the box's screen, and sends these fields with it. */
    codeWith?: object;
    ondone?: (answer: { key: string }) => void;
  }

  let { label, action, path, codeWith, ondone }: Props = $props();
  const table = useTable();
  let pin = $state('');
  let problem = $state<string>();
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    try {
      const answer = await table.http.post<{ key: string }>(path, codeWith ? { ...codeWith, code: pin } : { pin });
      problem = undefined;
      ondone?.(answer);
    } catch (error) {
      problem = (error as Error).message;
    }
    pin = '';
    busy = false;
  }
</script>

<form onsubmit={submit}>
  <input
    class="field"
    type={codeWith ? 'text' : 'password'}
    inputmode="numeric"
    autocomplete="off"
    aria-label={label}
    placeholder="{label}: {codeWith ? 6 : '4 to 12'} digits"
    bind:value={pin}
  />
  <button class="button primary" disabled={busy}>{action}</button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  form {
    display: flex;
    gap: 8px;
    max-width: 400px;
  }
</style>
