<!-- Gives a creature the form of one from the bestiary. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Face from '../common/Face.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import { creatures, getJson, type OpenedMonster } from '../reference/library.svelte';
  import { ranked } from '../reference/ranking';

  let { token, onclose }: { token: string; onclose: () => void } = $props();
  const MOST = 40;
  const { table, source } = useDesk();
  let typed = $state('');
  let problem = $state<string>();
  const all = $derived(creatures.all.map((one) => ({ ...one, name: one.look.name, about: one.kind })));
  const found = $derived(ranked(all, typed.trim() || 'beast').slice(0, MOST));

  $effect(() => {
    if (table.up) void creatures.load(table.http);
  });

  async function take(id: string): Promise<void> {
    const command = { action: 'take-form' as const, scene: source.board?.scene ?? '', token };
    try {
      const { look, block } = await getJson<OpenedMonster>(table.http, `/api/reference/creatures/${id}`);
      problem = (await table.ask({ ...command, look, block })).message;
    } catch (fault) {
      problem = (fault as Error).message;
    }
    if (!problem) onclose();
  }
</script>

<Dialog title="Change form" {onclose}>
  <p class="muted">
    {source.token(token)?.label} gains the form’s hit points as temporary ones. It changes back when those are gone, or when
    you end the effect.
  </p>
  <!-- svelte-ignore a11y_autofocus -->
  <input
    class="field"
    type="search"
    aria-label="Find a form"
    placeholder="Wolf, or “beast cr 1”"
    autofocus
    bind:value={typed}
  />
  {#if problem ?? creatures.problem}<p class="problem" role="alert">{problem ?? creatures.problem}</p>{/if}
  <ul>
    {#each found as { id, look, challenge, hp, ac } (id)}
      <li>
        <button class="button quiet" data-once onclick={() => take(id)}>
          <Face {look} /><span class="clip">{look.name}</span><small class="muted">
            CR {challenge} · {hp} HP · AC {ac}
          </small>
        </button>
      </li>
    {:else}
      <li class="muted">{all.length ? 'Nothing matches.' : 'Loading…'}</li>
    {/each}
  </ul>
</Dialog>

<style>
  input {
    flex: none;
  }
  /* A fixed height, so that the field stays put as the results change. */
  ul {
    height: 50vh;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  button {
    width: 100%;
    padding: 0 4px;
  }
  button:hover {
    background: var(--raised);
  }
  small {
    flex: none;
    margin-left: auto;
    font-weight: 400;
  }
</style>
